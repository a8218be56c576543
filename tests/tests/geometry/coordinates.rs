use hex_core::{CoordinateError, Hex, HexDirection, HexVector, dir, hex, route, vector};
use hex_tests::geometry::{self as model, DIAGONALS, STEPS, moved, pair};
use proptest::prelude::*;

use hex_tests::support::{edgy_hex, edgy_i32, panic_message, seeded};

#[test]
fn splatbot_table() {
    assert_eq!(hex!(0, 0).neighbor(dir!(E)), hex!(1, 0));
    assert_eq!(Hex::ORIGIN.distance(hex!(3, 0)), 3);
    assert_eq!(Hex::ORIGIN.distance(hex!(2, -2)), 2);
    assert_eq!(hex!(2, -1) + vector!(1, 0), hex!(3, -1));
    assert_eq!(hex!(3, 0) - hex!(0, 0), vector!(3, 0));
    assert_eq!([vector!(1, -1) * 3, 3 * vector!(1, -1)], [vector!(3, -3); 2]);
}

#[test]
fn values_that_others_wrap() {
    assert_eq!(hex!(32767, 32767).distance(hex!(-32768, -32768)), 131_070);
    assert_eq!(hex!(32767, 32767).s(), -65_534);
    assert_eq!(
        Hex::from_cube(i32::MAX, i32::MAX, 2),
        Err(CoordinateError::CubeSum { sum: 1 << 32 })
    );
    assert_eq!(
        HexVector::from_cube(1, 40_000, -40_001),
        Err(CoordinateError::OutOfRange { axis: 'r', value: 40_000 })
    );
    assert_eq!(vector!(-1, 0).checked_mul(32768), Some(vector!(-32768, 0)));
    assert_eq!(HexVector::ZERO * i32::MIN, HexVector::ZERO);
    assert_eq!(vector!(1, -3).rotate_left(1), vector!(-2, -1));
    assert_eq!(vector!(1, -3).rotate_right(1), vector!(3, -2));
}

#[test]
fn overflow_panics_in_every_profile() {
    const FAR: Hex = hex!(32767, 32767);
    const LONG: HexVector = vector!(-32768, -32768);
    let calls: [fn() -> Hex; 19] = [
        || FAR.neighbor(dir!(E)),
        || FAR.neighbors()[3],
        || FAR.diagonals()[3],
        || FAR.follow(&route!(E, W)),
        || FAR + vector!(0, 1),
        || FAR - vector!(-1, 0),
        || FAR + (hex!(-2, 0) - FAR),
        || FAR + (LONG + LONG),
        || FAR + (LONG - vector!(1, 0)),
        || FAR + -LONG,
        || FAR + LONG * 2,
        || FAR + LONG.rotate_left(1),
        || FAR + LONG.rotate_right(1),
        || FAR + LONG.reflect_q(),
        || FAR + LONG.reflect_r(),
        || FAR.rotate_left_about(Hex::ORIGIN, 1),
        || FAR.rotate_right_about(Hex::ORIGIN, 1),
        || FAR.reflect_q_about(Hex::ORIGIN),
        || FAR.reflect_s_about(hex!(1, 0)),
    ];
    for call in calls {
        assert!(panic_message(call).contains("must stay within -32768..=32767"));
    }
}

#[test]
fn operators_assign() {
    let (mut hex, mut vector) = (hex!(1, 2), vector!(3, -5));
    vector += vector!(1, 1);
    vector *= -2;
    vector -= vector!(0, 7);
    hex += vector;
    hex -= -vector!(2, 2);
    assert_eq!((hex, vector), (hex!(-5, 5), vector!(-8, 1)));
    assert_eq!(hex.follow(&route!(NE * 2, SE)), hex!(-3, 4));
}

#[test]
fn arrays_and_tuples() {
    assert_eq!([Hex::from([2, -1]), Hex::from((2, -1))], [hex!(2, -1); 2]);
    assert_eq!(<[i16; 2]>::from(vector!(2, -1)), [2, -1]);
    assert_eq!(<(i32, i32)>::from(hex!(2, -1)), (2, -1));
    assert_eq!(<[i32; 3]>::from(hex!(3, -1)), [3, -1, -2]);
    assert_eq!(<(i32, i32, i32)>::from(vector!(3, -1)), (3, -1, -2));
    assert_eq!(Hex::try_from((3, -1, -2)), Ok(hex!(3, -1)));
    assert_eq!(HexVector::try_from([3i32, -1]), Ok(vector!(3, -1)));
    let error = Hex::try_from([32768i32, 0]).unwrap_err();
    assert_eq!(error.to_string(), "q is 32768, outside the range -32768..=32767");
    assert_eq!((size_of::<Hex>(), size_of::<HexVector>()), (4, 4));
}

fn check_pair(a: Hex, b: Hex, n: i32) {
    let (wide_a, wide_b, turns) = (pair(a), pair(b), i64::from(n));
    let (u, v) = (HexVector::new(a.q, a.r), HexVector::new(b.q, b.r));
    let (sum, gap) = (moved(wide_a, wide_b, 1), moved(wide_a, wide_b, -1));
    assert_eq!((a.checked_add(v), u.checked_add(v)), (model::hex(sum), model::vector(sum)));
    assert_eq!((a.checked_sub(v), u.checked_sub(v)), (model::hex(gap), model::vector(gap)));
    assert_eq!(a.checked_vector_from(b), model::vector(gap));
    assert_eq!(u.checked_neg(), model::vector(moved((0, 0), wide_a, -1)));
    assert_eq!(u.checked_mul(n), model::vector(moved((0, 0), wide_a, turns)));
    assert_eq!(i64::from(a.distance(b)), model::distance(wide_a, wide_b));
    assert_eq!(i64::from(u.length()), model::distance(wide_a, (0, 0)));
    assert_eq!(i64::from(u.s()), -wide_a.0 - wide_a.1);
    let (x, y) = (2 * gap.0 + gap.1, gap.1);
    assert_eq!(4 * a.euclidean_distance_squared(b) as i64, x * x + 3 * y * y);
    assert_eq!(a.cmp(&b), (a.r, a.q).cmp(&(b.r, b.q)));
    assert_eq!((a < b, a.equals(b), u.equals(v)), ((a.r, a.q) < (b.r, b.q), a == b, a == b));

    assert_eq!(u.checked_rotate_left(n), model::vector(model::rotated(wide_a, turns)));
    assert_eq!(u.checked_rotate_right(n), model::vector(model::rotated(wide_a, -turns)));
    assert_eq!(
        [u.checked_reflect_q(), u.checked_reflect_r(), u.checked_reflect_s()],
        model::reflections(wide_a).map(model::vector)
    );
    let about = |offset| model::hex(moved(wide_b, offset, 1));
    assert_eq!(a.checked_rotate_left_about(b, n), about(model::rotated(gap, turns)));
    assert_eq!(a.checked_rotate_right_about(b, n), about(model::rotated(gap, -turns)));
    assert_eq!(
        [a.checked_reflect_q_about(b), a.checked_reflect_r_about(b), a.checked_reflect_s_about(b)],
        model::reflections(gap).map(about)
    );

    let around = |offsets: [_; 6]| offsets.map(|offset| moved(wide_a, offset, 1));
    assert_eq!(HexDirection::ALL.map(|d| a.checked_neighbor(d)), around(STEPS).map(model::hex));
    assert_eq!(a.checked_neighbors().map(Vec::from), model::hexes(around(STEPS)));
    assert_eq!(a.checked_diagonals().map(Vec::from), model::hexes(around(DIAGONALS)));

    let steps = model::distance(wide_a, wide_b);
    let on_ray = |d: &HexDirection| steps > 0 && moved(wide_a, STEPS[*d], steps) == wide_b;
    assert_eq!(a.direction_to(b), HexDirection::ALL.into_iter().find(on_ray));
    let alignment = |d: &HexDirection| {
        let (q, r) = STEPS[*d];
        (-(2 * q + r) * x - 3 * r * y, q, r)
    };
    let heading = HexDirection::ALL.into_iter().max_by_key(alignment).filter(|_| a != b);
    assert_eq!(a.heading_to(b), heading);
}

#[test]
fn every_small_pair_matches_the_model() {
    for a in hex!(3, -7).range(5) {
        for (n, b) in (-20..).zip(hex!(2, -5).range(5)) {
            check_pair(a, b, n);
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn pairs_at_the_edges_match_the_model(a in edgy_hex(), b in edgy_hex(), n in edgy_i32()) {
        check_pair(a, b, n);
    }
}
