use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use fastrand::Rng;
use hex_core::{
    Board, BytesError, Hex, HexDirection, HexMap, HexSet, HexVector, Tile, board, dir, hex,
    hex_set, tile,
};

use hex_tests::on_every_board;
use hex_tests::support::{Arena, Rectangle, Small, Three, drain, random_set, random_tile};

// The largest that a 64-bit target keeps in registers: its last tile is bit 127.
board!(TwoWords = rhombus(42, 3));

fn members<B: Board>(set: HexSet<B>) -> BTreeSet<Tile<B>> {
    let tiles: BTreeSet<_> = Tile::all().filter(|&tile| set.contains(tile)).collect();
    assert_eq!((set.len(), set.is_empty()), (tiles.len(), tiles.is_empty()), "a spare bit is set");
    tiles
}

#[test]
fn algebra_matches_ordered_sets() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(1);
        for (p, q) in [(0, 50), (5, 5), (50, 50), (90, 100), (100, 100)] {
            let (a, b) = (random_set::<B>(rng, p), random_set::<B>(rng, q));
            let (x, y) = (members(a), members(b));
            assert_eq!(
                [a | b, a & b, a - b, a ^ b].map(members),
                [&x | &y, &x & &y, &x - &y, &x ^ &y]
            );
            assert_eq!(members(!a), &Tile::all().collect() - &x);
            assert_eq!(
                [a.is_subset(b), a.is_disjoint(b), a.equals(b), a == b],
                [x.is_subset(&y), x.is_disjoint(&y), x == y, x == y]
            );
            let mut assigned = [a; 4];
            assigned[0] |= b;
            assigned[1] &= b;
            assigned[2] -= b;
            assigned[3] ^= b;
            assert_eq!(assigned, [a | b, a & b, a - b, a ^ b]);
            let hasher = BuildHasherDefault::<DefaultHasher>::default();
            assert_eq!(hasher.hash_one(a) == hasher.hash_one(b), x == y);
        }
    }
    on_every_board!(check);
    check::<TwoWords>();
}

#[test]
fn inserting_and_listing() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(2);
        let (mut set, mut model) = (HexSet::<B>::default(), BTreeSet::new());
        assert_eq!(set.first(), None);
        for _ in 0..300 {
            let (added, removed) = (random_tile(rng), random_tile(rng));
            let expected = set.without(removed).with(added);
            assert_eq!(set.remove(removed), model.remove(&removed));
            assert_eq!(set.insert(added), model.insert(added));
            assert_eq!(set, expected);
        }
        let listed = Vec::from_iter(model);
        assert_eq!((drain(set.into_iter()), set.first()), (listed.clone(), Some(listed[0])));
        for n in 0..=listed.len() {
            assert_eq!(set.nth(n), listed.get(n).copied());
        }
        assert_eq!(HexSet::from_map(&HexMap::from_fn(|tile| listed.contains(&tile))), set);
        assert_eq!(listed.into_iter().collect::<HexSet<B>>(), set);
    }
    on_every_board!(check);
    check::<TwoWords>();
}

#[test]
fn shifting_growing_and_shrinking() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(3);
        for percent in [3, 50, 93, 100] {
            let set = random_set::<B>(rng, percent);
            let holds = |hex| Tile::new(hex).is_some_and(|tile| set.contains(tile));
            let those =
                |test: &dyn Fn(Hex) -> bool| Tile::<B>::all().filter(|t| test(t.hex())).collect();
            for direction in HexDirection::ALL {
                assert_eq!(
                    members(set.shift(direction)),
                    those(&|hex| holds(hex - direction.vector()))
                );
            }
            assert_eq!(members(set.grow()), those(&|hex| hex.range(1).any(holds)));
            let mut grown = set;
            grown.grow_in_place();
            assert_eq!(grown, set.grow());
            assert_eq!(members(set.shrink()), those(&|hex| hex.range(1).all(holds)));
            assert_eq!(members(set.border()), those(&|hex| holds(hex) && !hex.ring(1).all(holds)));
        }
    }
    // One word, and a step south would skip the next.
    board!(OneWord = rhombus(64, 1));
    on_every_board!(check);
    check::<OneWord>();
}

#[test]
fn sets_sort_as_their_tiles_read() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(21);
        let read = |set: HexSet<B>| Tile::all().map(move |tile| set.contains(tile));
        for round in 0..40 {
            // Sets that differ in few tiles, so that any word can be the one that decides.
            let a = random_set::<B>(rng, 50);
            let b = (0..round % 4).fold(a, |set, _| set ^ random_tile(rng).into());
            let expected = read(a).cmp(read(b));
            assert_eq!([a.compare(b), a.cmp(&b), b.cmp(&a).reverse()], [expected; 3]);
            assert_eq!(a.partial_cmp(&b), Some(expected));
            assert_eq!([a == b, a.equals(b)], [expected.is_eq(); 2]);
            let is_subset = read(a).zip(read(b)).all(|(in_a, in_b)| in_b || !in_a);
            assert_eq!([a.is_subset(b), a.is_disjoint(!b)], [is_subset; 2]);
        }
    }
    on_every_board!(check);
    check::<TwoWords>();
}

#[test]
fn listing_from_both_ends() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(22);
        for percent in [0, 1, 3, 40, 100] {
            let mut set = random_set::<B>(rng, percent);
            let (mut model, mut tiles) = (members(set), set.iter());
            assert_eq!([set.first(), set.last()], [model.first().copied(), model.last().copied()]);
            assert!(drain(set.iter().rev()).iter().eq(model.iter().rev()));
            for _ in 0..model.len() + 4 {
                if rng.bool() {
                    assert_eq!(tiles.next(), model.pop_first());
                } else {
                    assert_eq!(tiles.next_back(), model.pop_last());
                }
                assert_eq!([tiles.len(), tiles.clone().count()], [model.len(); 2]);
                assert_eq!(tiles.clone().last(), model.last().copied());
            }
            let mut tiles = set.iter();
            tiles.next();
            assert_eq!(format!("{tiles:?}"), format!("SetIter{:?}", drain(set.iter().skip(1))));
            set.clear();
            assert!(members(set).is_empty());
        }
        for tile in Tile::<B>::all() {
            let alone = HexSet::from(tile);
            assert_eq!([alone.first(), alone.last(), alone.nth(0)], [Some(tile); 3]);
        }
    }
    on_every_board!(check);
    check::<TwoWords>();
}

#[test]
fn translating_moves_each_tile() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(23);
        let set = random_set::<B>(rng, 70);
        let far = [i16::MIN, -1, 0, 1, i16::MAX];
        let mut vectors: Vec<_> = far.iter().flat_map(|&q| far.map(|r| (q, r))).collect();
        for _ in 0..40 {
            let [a, b] = [(); 2].map(|()| random_tile::<B>(rng).hex());
            vectors.extend([(a.q - b.q, a.r - b.r), (rng.i16(-70..70), rng.i16(-3..4))]);
        }
        for (q, r) in vectors {
            let moved = set.iter().map(Tile::hex).filter_map(|hex| {
                Tile::new(Hex::new(hex.q.checked_add(q)?, hex.r.checked_add(r)?))
            });
            assert_eq!(members(set.translate(HexVector::new(q, r))), moved.collect(), "{q}, {r}");
        }
    }
    board!(Corner = from [hex!(32767, -32768), hex!(32766, -32767), hex!(32760, -32768)]);
    on_every_board!(check);
    check::<Corner>();
}

#[test]
fn walks_are_clipped() {
    const NEAR: HexSet<Arena> = hex_set!(Arena, from hex!(7, 0).range(2));
    assert_eq!(NEAR, HexSet::from_fn(|tile| tile.hex().distance(hex!(7, 0)) <= 2));
    assert_eq!(NEAR, hex!(7, 0).spiral(2).collect());
    assert_eq!(
        hex_set!(Arena, from hex!(8, 0).neighbors()),
        tile!(Arena, 8, 0).neighbors().collect()
    );
    let center = tile!(Arena, 0, 0);
    assert_eq!(hex_set!(Small, from center.ray(dir!(W))), tile!(Small, -1, 0).into());
    assert_eq!(hex_set!(Three, from HexSet::<Arena>::ALL.iter()), HexSet::ALL);
}

#[test]
fn bytes_are_one_bit_a_tile_in_reading_order() {
    fn check<B: Board>() {
        let set = random_set::<B>(&mut Rng::with_seed(4), 50);
        let bits: Vec<_> = Tile::all().map(|tile| u8::from(set.contains(tile))).collect();
        let bytes: Vec<u8> =
            bits.chunks(8).map(|c| c.iter().rev().fold(0, |byte, bit| byte * 2 + bit)).collect();
        assert_eq!(set.to_bytes().as_ref(), bytes);
        assert_eq!(HexSet::from_bytes(&bytes), Ok(set));
    }
    on_every_board!(check);
    assert_eq!(HexSet::<Rectangle>::from_bytes(&[0xff; 6]), Ok(HexSet::ALL));
}

#[test]
fn bad_bytes_are_refused() {
    assert_eq!(HexSet::<Small>::from_bytes(&[0x80]), Err(BytesError::PastLastTile));
    assert_eq!(HexSet::<Small>::from_bytes(&[]), Err(BytesError::Length { expected: 1, found: 0 }));
    let error = HexSet::<Arena>::from_bytes(&[0; 29]).unwrap_err();
    assert_eq!(error.to_string(), "this board needs 28 bytes, but there are 29");
}
