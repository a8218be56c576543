//! Code that is generic over its board.

use hex_core::{Board, HexMap, HexSet, Terrain, Tile, dir};
use hex_tests::geometry::{self as model, pair};
use hex_tests::on_every_board;
use hex_tests::support::{FlatEven, Small, random_tile};

#[test]
fn the_open_terrain_can_be_kept_and_tiles_have_a_distance() {
    fn check<B: Board>() {
        let floor: Terrain<'static, B> = Terrain::OPEN;
        let rng = &mut fastrand::Rng::with_seed(5);
        for _ in 0..20 {
            let (a, b) = (random_tile::<B>(rng), random_tile(rng));
            assert_eq!(floor.steps(a, b), HexSet::ALL.steps(a, b));
            assert_eq!(i64::from(a.distance(b)), model::distance(pair(a.hex()), pair(b.hex())));
        }
    }
    on_every_board!(check);
}

#[test]
fn arrays_need_only_the_bounds_of_the_standard_library() {
    const fn there_and_back<B: Board, const N: usize>(values: [u8; N]) -> [u8; N]
    where
        HexMap<B, u8>: From<[u8; N]> + AsRef<[u8; N]>,
    {
        HexMap::<B, u8>::from_array(values).to_array()
    }
    const fn wire<B: Board, const N: usize>() -> [Tile<B>; N]
    where
        HexMap<B, Tile<B>>: AsRef<[Tile<B>; N]>,
    {
        Tile::back_and_forth(dir!(E), dir!(SE))
    }
    let values = [5, 2, 6, 3, 8, 10, 9];
    assert_eq!(there_and_back::<Small, 7>(values), values);
    assert_eq!(HexMap::<Small, u8>::from(values).as_ref(), &values);
    assert_eq!(wire::<Small, 7>().map(Tile::index), [0, 1, 4, 3, 2, 5, 6]);
    assert_eq!(HexSet::from_iter(wire::<FlatEven, 18>()), HexSet::<FlatEven>::ALL);
}
