use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use hex_core::{Board, HexMap, HexVector, Tile, WallSet};
use hex_tests::geometry::{Pair, moved, pair};
use hex_tests::on_every_board;
use hex_tests::support::random_walls;

fn listed<B: Board>(walls: &WallSet<B>) -> BTreeSet<[Pair; 2]> {
    walls.iter().map(|edge| edge.hexes().map(pair)).collect()
}

#[test]
fn maps_and_walls_move_as_the_model_does() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(32);
        let (map, walls) = (HexMap::<B, usize>::from_fn(Tile::index), random_walls::<B>(rng, 40));
        let values: BTreeMap<Pair, usize> =
            Tile::<B>::all().map(|tile| pair(tile.hex())).zip(0..).collect();
        let is_inner = |wall: &[Pair; 2]| wall.iter().all(|end| values.contains_key(end));
        let random = [1, 1, 2, 5, 9, 70].map(|most| (rng.i16(-most..=most), rng.i16(-most..=most)));
        for (q, r) in
            random.into_iter().chain([(i16::MIN, 0), (i16::MAX, 1), (0, i16::MIN), (1, i16::MAX)])
        {
            let (vector, by) = (HexVector::new(q, r), (q.into(), r.into()));
            let from = |tile: Tile<B>| values.get(&moved(pair(tile.hex()), by, -1));
            let expected = Tile::all().map(|tile| *from(tile).unwrap_or(&usize::MAX));
            assert!(
                expected.eq(map.translate(vector, usize::MAX).as_slice().iter().copied()),
                "{vector}"
            );

            let inner = listed(&walls).into_iter().filter(is_inner);
            let expected =
                inner.map(|wall| wall.map(|end| moved(end, by, 1))).filter(is_inner).collect();
            assert!((q, r) == (0, 0) || listed(&walls.translate(vector)) == expected, "{vector}");
        }
        let still = HexVector::new(0, 0);
        assert!(map.translate(still, 0) == map && walls.translate(still) == walls);
    }
    on_every_board!(check);
}
