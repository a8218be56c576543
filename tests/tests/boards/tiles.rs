use hex_core::{Board, Hex, HexDirection, Tile, WrappingBoard, dir, hex, tile};
use hex_tests::geometry::{self as model, Pair, moved, pair};
use proptest::prelude::*;

use hex_tests::on_every_board;
use hex_tests::support::*;

fn check_outline<B: Board>(inside: impl Fn(Pair) -> bool) {
    let window = (-25..90).flat_map(|r| (-25..140).map(move |q| (q, r)));
    let expected = model::hexes(window.clone().filter(|&at| inside(at))).unwrap();
    assert_eq!(drain(Tile::<B>::all()).into_iter().map(Hex::from).collect::<Vec<_>>(), expected);
    assert_eq!(B::LEN, expected.len());
    let extremes =
        [-32768, 0, 32767].into_iter().flat_map(|q| [(q, -32768), (q, 32767), (-32768, q)]);
    for at in window.chain(extremes) {
        let hex = model::hex(at).unwrap();
        assert_eq!(Tile::<B>::new(hex).map(Tile::index), expected.binary_search(&hex).ok());
    }
}

#[test]
fn shapes_hold_the_right_tiles_in_reading_order() {
    let rectangle = |w, h| move |(q, r): Pair| (0..h).contains(&r) && (0..w).contains(&(q + r / 2));
    check_outline::<Dot>(|at| at == (0, 0));
    check_outline::<Arena>(|at| model::distance(at, (0, 0)) <= 8);
    check_outline::<Rhombus>(|(q, r)| (0..7).contains(&q) && (0..5).contains(&r));
    check_outline::<Rectangle>(rectangle(6, 8));
    check_outline::<Column>(rectangle(1, 9));
    check_outline::<Wide>(rectangle(131, 14));
    check_outline::<Triangle>(|(q, r)| q >= 0 && r >= 0 && q + r < 9);
}

fn check_steps<B: Board>() {
    for tile in Tile::<B>::all() {
        assert_eq!(Tile::new(tile.hex()), Some(tile));
        assert_eq!(Tile::from_index(tile.index()), Some(tile));
        let expected =
            HexDirection::ALL.map(|d| tile.hex().checked_neighbor(d).and_then(Tile::new));
        assert_eq!(HexDirection::ALL.map(|d| tile.neighbor(d)), expected);
        assert_eq!(drain(tile.neighbors()), expected.into_iter().flatten().collect::<Vec<_>>());
    }
    assert_eq!(Tile::<B>::from_index(B::LEN), None);
    assert_eq!((size_of::<Tile<B>>(), size_of::<Option<Tile<B>>>()), (2, 2));
}

#[test]
fn neighbors_stay_on_the_board() {
    on_every_board!(check_steps);
}

#[test]
fn rays_stop_at_the_edge() {
    fn check<B: Board>() {
        for tile in Tile::<B>::all() {
            for direction in HexDirection::ALL {
                let expected: Vec<_> = tile.hex().ray(direction, 99).map_while(Tile::new).collect();
                assert_eq!(drain(tile.ray(direction)), expected);
            }
        }
    }
    on_every_board!(check: Dot Arena Rhombus Rectangle Triangle Column);
}

#[test]
fn tiles_print_and_compare() {
    let (upper, lower) = (tile!(Arena, 7, -1), tile!(Arena, -7, 0));
    assert_eq!(format!("{upper} {lower:?}"), "(7, -1) Tile(-7, 0)");
    assert!(upper < lower && upper.equals(upper) && !upper.equals(lower));
    assert!(Arena::contains(hex!(8, -8)) && !Arena::contains(hex!(8, 1)));
}

/// The wrapped tile must differ from `hex` by whole multiples of `u` and `v`.
fn check_wrap<B: WrappingBoard>(hex: Hex, u: Pair, v: Pair) {
    let tile = Tile::<B>::wrapping_new(hex);
    let (q, r) = moved(pair(hex), pair(tile.hex()), -1);
    let area = u.0 * v.1 - u.1 * v.0;
    assert_eq!(area.abs(), B::LEN as i64);
    assert_eq!(((q * v.1 - r * v.0) % area, (q * u.1 - r * u.0) % area), (0, 0), "{hex}");
    for direction in HexDirection::ALL {
        assert_eq!(
            tile.wrapping_neighbor(direction),
            Tile::wrapping_new(tile.hex().neighbor(direction))
        );
    }
}

fn check_wraps(hex: Hex) {
    check_wrap::<Dot>(hex, (1, 0), (0, 1));
    check_wrap::<Three>(hex, (7, -3), (4, -7));
    check_wrap::<Arena>(hex, (17, -8), (9, -17));
    check_wrap::<Rhombus>(hex, (7, 0), (0, 5));
    check_wrap::<Rectangle>(hex, (6, 0), (-4, 8));
    check_wrap::<Even>(hex, (5, 0), (-3, 6));
    check_wrap::<FlatOdd>(hex, (8, -4), (0, 5));
    check_wrap::<FlatEven>(hex, (6, -3), (0, 3));
}

#[test]
fn wrapping_near_the_board() {
    assert_eq!(Tile::wrapping_new(hex!(0, 4)), tile!(Three, -3, 0));
    assert_eq!(tile!(Rectangle, 0, 0).wrapping_neighbor(dir!(NE)), tile!(Rectangle, -3, 7));
    Hex::ORIGIN.range(40).for_each(check_wraps);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn wrapping_from_afar(hex in edgy_hex()) {
        check_wraps(hex);
    }
}
