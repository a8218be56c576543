//! Boards, seeded inputs and assertions that several test binaries use.
#![allow(
    missing_docs,
    clippy::missing_panics_doc,
    clippy::must_use_candidate,
    reason = "test helpers"
)]

use std::fmt::Debug;
use std::panic::{UnwindSafe, catch_unwind};

use fastrand::Rng;
use hex_core::{Board, Hex, HexDirection, HexSet, Tile, WallSet, board};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

board!(pub Dot = hexagon(0));
board!(pub Small = hexagon(1));
board!(pub Three = hexagon(3));
board!(pub Arena = hexagon(8));
board!(pub Broad = hexagon(20));
board!(pub Rhombus = rhombus(7, 5));
board!(pub Rectangle = rectangle(6, 8));
board!(pub Triangle = triangle(9));
board!(pub Column = rectangle(1, 9));
board!(pub Row = rhombus(1000, 1));
// Strides just under, at and past a 64-bit word, and past two.
board!(pub Stride63 = rhombus(62, 5));
board!(pub Stride64 = rhombus(63, 5));
board!(pub Stride65 = rectangle(63, 30));
board!(pub Wide = rectangle(131, 14));
board!(pub WideTriangle = triangle(66));
board!(pub Even = rectangle(5, 6, even));
board!(pub FlatOdd = flat rectangle(8, 5));
board!(pub FlatEven = flat rectangle(6, 3, even));
board!(pub Moat = from Hex::ORIGIN.ring(3));
// Holes and separate parts, far from the origin, in upright and in leaning rows.
board!(pub Islands = from scattered::<700>(1, Hex::new(-9000, 20_001), (14, 36), true));
board!(pub Reef = flat from scattered::<900>(2, Hex::new(300, -7), (70, 8), false));

/// Seeded positions, with repeats, in a rhombus or an `upright` rectangle from `corner`.
pub const fn scattered<const N: usize>(
    mut seed: u32,
    corner: Hex,
    (width, height): (u32, u32),
    upright: bool,
) -> [Hex; N] {
    let (mut hexes, mut index) = ([corner; N], 0);
    while index < N {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let (column, row) = (((seed >> 8) % width) as i16, ((seed >> 20) % height) as i16);
        hexes[index] =
            Hex::new(corner.q + column - if upright { row / 2 } else { 0 }, corner.r + row);
        index += 1;
    }
    hexes
}

/// Runs a generic check on boards of every shape and word layout. An optimized build is slow to
/// compile for each board, so it has only one of each kind.
#[macro_export]
macro_rules! on_every_board {
    ($check:ident) => {
        on_every_board!($check: Arena Rectangle Stride65 FlatOdd Islands);
        #[cfg(debug_assertions)]
        {
            on_every_board!($check: Dot Small Broad Rhombus Triangle Column Row);
            on_every_board!($check: Stride63 Stride64 Wide WideTriangle Even Moat Reef);
        }
    };
    ($check:ident: $($board:ident)*) => { $($check::<$crate::support::$board>();)* };
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn edgy_i16() -> impl Strategy<Value = i16> {
    prop_oneof![i16::MIN..i16::MIN + 6, -6i16..6, i16::MAX - 5..=i16::MAX, any::<i16>()]
}

pub fn edgy_i32() -> impl Strategy<Value = i32> {
    prop_oneof![
        i32::MIN..i32::MIN + 8,
        -8..8,
        -70_000..70_000,
        i32::MAX - 7..=i32::MAX,
        any::<i32>()
    ]
}

pub fn edgy_hex() -> impl Strategy<Value = Hex> {
    (edgy_i16(), edgy_i16()).prop_map(|(q, r)| Hex::new(q, r))
}

pub fn panic_message<T: Debug>(call: impl FnOnce() -> T + UnwindSafe) -> String {
    let payload = catch_unwind(call).expect_err("the call should panic");
    let text = payload.downcast_ref::<&str>().map(ToString::to_string);
    text.or_else(|| payload.downcast_ref::<String>().cloned()).unwrap()
}

/// Collects, checking that the length is exact at each step and that the end stays the end.
pub fn drain<I: Iterator>(mut items: I) -> Vec<I::Item> {
    let mut found = Vec::new();
    for left in (1..=items.size_hint().0).rev() {
        assert_eq!(items.size_hint(), (left, Some(left)));
        found.push(items.next().expect("the iterator ended early"));
    }
    for _ in 0..2 {
        assert_eq!(items.size_hint(), (0, Some(0)));
        assert!(items.next().is_none());
    }
    found
}

pub fn random_tile<B: Board>(rng: &mut Rng) -> Tile<B> {
    Tile::from_index(rng.usize(..B::LEN)).unwrap()
}

pub fn random_set<B: Board>(rng: &mut Rng, percent: u8) -> HexSet<B> {
    HexSet::from_fn(|_| rng.u8(..100) < percent)
}

pub fn random_walls<B: Board>(rng: &mut Rng, percent: u8) -> WallSet<B> {
    let mut walls = WallSet::EMPTY;
    for tile in Tile::all() {
        for direction in &HexDirection::ALL[..3] {
            if rng.u8(..100) < percent {
                walls.insert(tile, *direction);
            }
        }
    }
    walls
}

/// Even rows, joined at alternate ends.
pub fn corridor<B: Board>() -> HexSet<B> {
    HexSet::from_fn(|tile: Tile<B>| match tile.hex().r.rem_euclid(4) {
        1 => tile.neighbor(HexDirection::E).is_none(),
        3 => tile.neighbor(HexDirection::W).is_none(),
        _ => true,
    })
}
