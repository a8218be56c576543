//! Every input, against the naive models. The long test runs on demand:
//! `cargo test --release --test exhaustive -- --ignored`.

use fastrand::Rng;
use hex_core::{Doubled, Hex, HexDirection, HexVector, Layout, Offset, Tile, dir};
use hex_tests::geometry::{self as model, DIAGONALS, STEPS, moved, pair};
use hex_tests::search::Ground;
use hex_tests::support::{Arena, random_set};

#[test]
fn all_pairs_of_the_radius_8_board() {
    let open = random_set::<Arena>(&mut Rng::with_seed(15), 80);
    let (ground, mut pairs) = (Ground::new(&open, &[], &[]), 0);
    for a in Tile::all() {
        let steps = ground.steps(&[a.index()]);
        let view = open.field_of_view(a, u32::MAX);
        for b in Tile::all() {
            let [line, _] = model::lines(pair(a.hex()), pair(b.hex()));
            assert!(a.hex().line_to(b.hex()).map(pair).eq(line), "{a} to {b}");
            assert_eq!(
                [open.sees(a, b), view.contains(b)],
                [ground.sees(a.index(), b.index()); 2],
                "{a} to {b}"
            );
            assert_eq!(open.steps(a, b).map(u64::from), steps[b.index()], "{a} to {b}");
            pairs += 1;
        }
    }
    assert_eq!(pairs, 47_089);
}

fn check_position(hex: Hex) {
    let at @ (q, r) = pair(hex);
    let cube = (q as i32, r as i32, (-q - r) as i32);
    assert!(hex.to_cube() == cube && Hex::from_cube(cube.0, cube.1, cube.2) == Ok(hex));
    for (found, offsets) in [(hex.checked_neighbors(), STEPS), (hex.checked_diagonals(), DIAGONALS)]
    {
        let expected = offsets.map(|offset| model::hex(moved(at, offset, 1)));
        assert!(
            found.map_or(expected.contains(&None), |found| found.map(Some) == expected),
            "{hex}"
        );
    }
    assert!(
        HexDirection::ALL.map(|d| hex.checked_neighbor(d))
            == STEPS.map(|step| model::hex(moved(at, step, 1)))
    );
    for (kind, (column, row)) in [
        (Offset::OddR, (q + (r - r.rem_euclid(2)) / 2, r)),
        (Offset::EvenR, (q + r / 2 + i64::from(r % 2 == 1), r)),
        (Offset::OddQ, (q, r + (q - q.rem_euclid(2)) / 2)),
        (Offset::EvenQ, (q, r + q / 2 + i64::from(q % 2 == 1))),
    ] {
        let (column, row) = (column as i32, row as i32);
        assert!(
            hex.to_offset(kind) == (column, row) && Hex::from_offset(kind, column, row) == Ok(hex),
            "{hex}"
        );
    }
    for (kind, (column, row)) in
        [(Doubled::Width, (2 * q + r, r)), (Doubled::Height, (q, 2 * r + q))]
    {
        let (column, row) = (column as i32, row as i32);
        assert!(
            hex.to_doubled(kind) == (column, row)
                && Hex::from_doubled(kind, column, row) == Ok(hex),
            "{hex}"
        );
    }
    assert_eq!(
        Tile::<Arena>::new(hex).map(Tile::hex),
        (model::distance(at, (0, 0)) <= 8).then_some(hex)
    );
}

fn check_offset(vector: HexVector) {
    let at = (vector.q.into(), vector.r.into());
    assert!(i64::from(vector.length()) == model::distance(at, (0, 0)), "{vector}");
    assert!(i64::from(vector.s()) == -at.0 - at.1, "{vector}");
    assert!(vector.checked_neg() == model::vector(model::rotated(at, 3)), "{vector}");
    assert!(vector.checked_rotate_left(1) == model::vector(model::rotated(at, 1)), "{vector}");
    assert!(vector.checked_rotate_right(1) == model::vector(model::rotated(at, 5)), "{vector}");
    let reflections =
        [vector.checked_reflect_q(), vector.checked_reflect_r(), vector.checked_reflect_s()];
    assert!(reflections == model::reflections(at).map(model::vector), "{vector}");
    let direction = HexDirection::from_vector(vector).map(HexDirection::index);
    assert!(direction == STEPS.iter().position(|step| *step == at), "{vector}");
}

fn check_number(number: i32) {
    const FLOOR: Layout = Layout::new(1);
    let at = |index: i64| HexDirection::ALL[index.rem_euclid(6) as usize];
    let wide = i64::from(number);
    assert!(HexDirection::from_index_wrapping(number) == at(wide), "{number}");
    assert!(dir!(NE) + number == at(1 + wide) && dir!(NE) - number == at(1 - wide), "{number}");
    assert!(FLOOR.to_direction(number) == at((wide + 30).div_euclid(60)), "{number}");
}

#[test]
#[ignore = "takes minutes, even in release mode"]
fn all_32_bit_inputs() {
    let threads = std::thread::available_parallelism().unwrap().get();
    std::thread::scope(|scope| {
        for thread in 0..threads {
            scope.spawn(move || {
                for r in (i16::MIN..=i16::MAX).skip(thread).step_by(threads) {
                    for q in i16::MIN..=i16::MAX {
                        check_position(Hex::new(q, r));
                        check_offset(HexVector::new(q, r));
                        check_number(i32::from(r) << 16 | i32::from(q as u16));
                    }
                }
            });
        }
    });
}
