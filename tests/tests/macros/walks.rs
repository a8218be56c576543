//! `hex_set!` and `hexes!` take shortcuts through a walk. Plain iteration must agree with them.

use hex_core::{Hex, HexDirection, HexSet, Tile, dir, hex, hex_set, hexes};
use hex_tests::support::{Arena, Column, Dot, Rectangle, Small, Wide};

/// Every tail of the walk, on boards both shorter and longer than it.
macro_rules! check_sets {
    ($walk:expr) => {{
        let mut walk = $walk;
        loop {
            check_sets!(walk, Dot Small Column Rectangle);
            if walk.next().is_none() {
                break;
            }
        }
    }};
    ($walk:ident, $($board:ident)*) => {$(
        let expected: HexSet<$board> = $walk.clone().filter_map(Tile::new).collect();
        assert_eq!(hex_set!($board, from $walk.clone()), expected, "{:?}", $walk);
    )*};
}

#[test]
fn sets_hold_what_is_left_of_a_walk() {
    for start in hex!(1, 0).range(4) {
        for radius in 0..5 {
            check_sets!(start.range(radius));
            check_sets!(start.ring(radius));
            check_sets!(start.spiral(radius));
        }
        for direction in HexDirection::ALL {
            check_sets!(start.ray(direction, 12));
            check_sets!(start.wedge(direction, 5));
        }
        for end in hex!(0, 1).ring(9).chain([start]) {
            check_sets!(start.line_to(end));
        }
    }
}

#[test]
fn sets_of_long_walks_on_rows_of_several_words() {
    macro_rules! check_tails {
        ($($walk:expr),*) => {$(
            let mut walk = $walk;
            let stride = walk.len() as usize / 7;
            while walk.len() > 0 {
                check_sets!(walk, Wide Arena);
                walk.nth(stride);
            }
        )*};
    }
    for start in [hex!(60, 5), hex!(3, -20), hex!(100, 40)] {
        check_tails!(start.range(45), start.spiral(45));
        for direction in HexDirection::ALL {
            let far = start + direction.vector() * 2500;
            check_tails!(
                start.wedge(direction, 90),
                far.ring(2500),
                far.ray(direction.opposite(), 5000)
            );
            check_tails!(far.line_to(start - (far - start) + direction.turn_left(1).vector() * 30));
        }
    }
}

#[test]
fn sets_of_the_longest_walks() {
    const SETS: [HexSet<Arena>; 6] = [
        hex_set!(Arena, from Hex::ORIGIN.range(32767)),
        hex_set!(Arena, from hex!(-16000, 0).spiral(16002)),
        hex_set!(Arena, from hex!(-16000, 0).ring(16002)),
        hex_set!(Arena, from hex!(2, 1).wedge(dir!(E), 32000)),
        hex_set!(Arena, from hex!(-32768, 3).ray(dir!(E), 65535)),
        hex_set!(Arena, from hex!(-32768, -32768).line_to(hex!(32767, 32767))),
    ];
    let models: [fn(i16, i16) -> bool; 6] = [
        |_, _| true,
        |q, r| q <= 2 && q + r <= 2,
        |q, r| q.max(q + r) == 2,
        |q, r| r <= 1 && q + r >= 3,
        |_, r| r == 3,
        |q, r| q == r || q == r + 1,
    ];
    for (set, model) in SETS.into_iter().zip(models) {
        assert_eq!(set, HexSet::from_fn(|tile| model(tile.hex().q, tile.hex().r)));
    }
    let radius = std::hint::black_box(32767);
    assert_eq!(hex_set!(Arena, from Hex::ORIGIN.spiral(radius)), HexSet::ALL);
}

#[test]
fn arrays_hold_what_is_left_of_a_walk() {
    macro_rules! check {
        ($($walk:expr),*) => {$(
            assert!(hexes!($walk).into_iter().eq($walk));
            let tail = hexes!({
                let mut walk = $walk;
                let _ = (walk.next(), walk.next());
                walk
            });
            assert!(tail.into_iter().eq($walk.skip(2)));
        )*};
    }
    check!(hex!(32764, -32765).range(3), hex!(32764, -32765).ring(3), hex!(-32765, 5).spiral(3));
    check!(hex!(32763, 2).wedge(dir!(SE), 4), hex!(1, 32762).ray(dir!(SW), 5));
    check!(hex!(4, 2).range(0), hex!(4, 2).ring(0), hex!(4, 2).wedge(dir!(W), 0));
}

#[test]
fn a_walk_may_borrow_from_a_temporary() {
    use hex_core::{Tile, tile};
    const ENDS: [Tile<Arena>; 2] = [tile!(Arena, 0, 0), tile!(Arena, 2, 0)];
    const PATROL: [Hex; 2] = hexes!(HexSet::ALL.path(ENDS[0], ENDS[1]).unwrap().tiles());
    assert_eq!(PATROL, [hex!(1, 0), hex!(2, 0)]);
    let [from, to] = std::hint::black_box(ENDS);
    let set = hex_set!(Arena, from HexSet::ALL.path(from, to).unwrap().tiles());
    assert!(set.iter().map(Tile::hex).eq(PATROL));
}
