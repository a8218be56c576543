//! Maps of edges and corners, against lists of the tiles that meet at each.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, RandomState};

use hex_core::{Board, Corner, CornerMap, Edge, EdgeMap, Hex, HexDirection, Tile};
use hex_core::{board, dir, hex, tile};
use hex_tests::geometry::{Pair, STEPS, hex, moved, pair};
use hex_tests::on_every_board;
use hex_tests::support::{Dot, Moat, Small, drain, scattered};

/// The `count` positions that meet at an edge or a corner of `at`.
fn meeting(at: Pair, direction: HexDirection, count: usize) -> BTreeSet<Pair> {
    let others = (0..count - 1).map(|turn| moved(at, STEPS[(direction.index() + turn) % 6], 1));
    others.chain([at]).collect()
}

macro_rules! check_against_model {
    ($check:ident, $map:ident, $part:ident, $count:literal) => {
        fn $check<B: Board>() {
            let keys =
                || Tile::<B>::all().flat_map(|tile| HexDirection::ALL.map(|way| (tile, way)));
            let (mut numbers, mut firsts) = (BTreeMap::new(), Vec::new());
            for (tile, way) in keys() {
                numbers.entry(meeting(pair(tile.hex()), way, $count)).or_insert_with(|| {
                    firsts.push(((tile, way), firsts.len() as u32));
                    firsts.len() as u32 - 1
                });
            }
            assert_eq!($map::<B, u32>::LEN, firsts.len());
            assert_eq!(size_of::<$map<B, u8>>(), firsts.len());

            let mut calls = Vec::new();
            let mut map = $map::<B, u32>::from_fn(|tile, way| {
                calls.push(((tile, way), calls.len() as u32));
                calls.len() as u32 - 1
            });
            assert_eq!(calls, firsts);
            assert!(map.as_slice().iter().copied().eq(0..firsts.len() as u32));
            assert_eq!(drain(map.iter().map(|(key, value)| (key, *value))), firsts);
            assert_eq!(drain(map.iter_mut().map(|(key, value)| (key, *value))), firsts);
            for key @ (tile, way) in keys() {
                let expected = numbers[&meeting(pair(tile.hex()), way, $count)];
                assert_eq!((map[key], *map.at_mut(tile, way)), (expected, expected), "{key:?}");
            }

            let near = keys().map(|(tile, way)| moved(pair(tile.hex()), STEPS[way.index()], 1));
            let places: BTreeSet<_> = near.chain([(0, 0), (32766, 32766), (-32767, 5)]).collect();
            for (at, way) in
                places.into_iter().flat_map(|at| HexDirection::ALL.map(|way| (at, way)))
            {
                if let Some(part) = hex(at).and_then(|at| $part::checked_new(at, way)) {
                    let expected = numbers.get(&meeting(at, way, $count)).copied();
                    assert_eq!(map.get(part).copied(), expected, "{part:?}");
                    assert_eq!(map.get_mut(part).copied(), expected, "{part:?}");
                }
            }
        }
    };
}

check_against_model!(check_edges, EdgeMap, Edge, 2);
check_against_model!(check_corners, CornerMap, Corner, 3);

fn check<B: Board>() {
    check_edges::<B>();
    check_corners::<B>();
}

#[test]
fn every_board_matches_the_model() {
    on_every_board!(check);
}

#[test]
fn thin_flat_and_scattered_boards_match_the_model() {
    macro_rules! shapes {
        ($([$($shape:tt)*])*) => {$({
            board!(Shape = $($shape)*);
            check::<Shape>();
        })*};
    }
    shapes! {
        [triangle(1)] [flat triangle(2)] [flat hexagon(2)] [rhombus(1, 4)] [rectangle(1, 4, even)]
        [flat rectangle(9, 1)] [flat rectangle(8, 1, even)] [flat rectangle(1, 3)]
        [flat rectangle(6, 3, even)] [drawn("#   #")] [drawn(" # #\n#   #\n # #")]
        // Strides just under, at and past a word.
        [from scattered::<150>(3, hex!(0, 0), (62, 3), false)]
        [from scattered::<200>(4, hex!(0, 0), (63, 3), false)]
        [from scattered::<200>(5, hex!(0, 0), (64, 3), false)]
        // The four ends of the grid.
        [from scattered::<40>(6, hex!(-32768, -32768), (5, 6), false)]
        [from scattered::<40>(7, hex!(32763, -32768), (5, 6), false)]
        [flat from scattered::<40>(8, hex!(-32768, 32762), (5, 6), false)]
        [from scattered::<40>(9, hex!(32763, 32762), (5, 6), true)]
        [from [Hex::new(32767, 32767)]]
    }
}

#[test]
fn known_counts() {
    board!(Catan = hexagon(2));
    assert_eq!((EdgeMap::<Catan, ()>::LEN, CornerMap::<Catan, ()>::LEN), (72, 54));
    assert_eq!((EdgeMap::<Moat, ()>::LEN, CornerMap::<Moat, ()>::LEN), (90, 72));
}

#[test]
fn every_way_to_write_in_a_const() {
    static MAP: EdgeMap<Dot, u8> = {
        let (mut map, tile) = (EdgeMap::filled(0), tile!(Dot, 0, 0));
        map.set(tile, dir!(E), 1);
        *map.at_mut(tile, dir!(NE)) = *map.at(tile, dir!(E)) + 1;
        *map.get_mut(Edge::new(hex!(0, -1), dir!(SE))).unwrap() = 3;
        map.as_mut_slice()[5] = 4;
        let mut entries = map.iter_mut();
        while let Some(((_, direction), value)) = entries.next() {
            *value += 10 * direction.index() as u8;
        }
        map
    };
    assert_eq!(MAP.as_slice(), [1, 12, 23, 30, 40, 54]);
}

#[test]
fn the_traits_of_a_map() {
    fn sum_elsewhere<B: Board>(map: CornerMap<B, u8>) -> u8 {
        std::thread::spawn(move || (&map).into_iter().map(|(_, value)| value).sum()).join().unwrap()
    }
    let mut map = CornerMap::<Small, u8>::default();
    map[(tile!(Small, 0, 0), dir!(W))] = 7;
    assert_ne!(map, CornerMap::filled(0));
    for (_, value) in &mut map {
        *value += 1;
    }
    assert_eq!(sum_elsewhere(map), 24 + 7);
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(map), hasher.hash_one(map.as_slice()));
    let text = format!("{:?}", EdgeMap::<Dot, u8>::filled(7));
    assert!(text.starts_with("{(Tile(0, 0), E): 7, (Tile(0, 0), NE): 7, "), "{text}");
}
