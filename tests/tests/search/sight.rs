use fastrand::Rng;
use hex_core::{Board, HexDirection, HexSet, Terrain, Tile, board, hex_set, tile};
use hex_tests::search::Ground;

use hex_tests::on_every_board;
use hex_tests::support::{Small, drain, random_set, random_tile, random_walls};

use crate::levels::wall_list;

#[test]
fn sight_matches_its_definition() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(9);
        for percent in [100, 93, 75, 50] {
            let open = random_set::<B>(rng, percent);
            let walls = random_walls(rng, 15);
            let (plain, walled) =
                (Ground::new(&open, &[], &[]), Ground::new(&open, &wall_list(&walls), &[]));
            let terrain = Terrain::new(&open).with_walls(&walls);
            for _ in 0..100 {
                let (a, b) = (random_tile(rng), random_tile(rng));
                assert_eq!(
                    [open.sees(a, b), open.sees(b, a)],
                    [plain.sees(a.index(), b.index()); 2]
                );
                assert_eq!(
                    [terrain.sees(a, b), terrain.sees(b, a)],
                    [walled.sees(a.index(), b.index()); 2]
                );
            }
        }
    }
    on_every_board!(check: Dot Three Arena Rhombus Rectangle Triangle Column Stride63 Islands FlatOdd);
}

#[test]
fn a_field_of_view_is_what_a_tile_sees() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(10);
        for percent in [100, 98, 93, 80, 50].into_iter().cycle().take((8000 / B::LEN).clamp(5, 200))
        {
            let (open, from) = (random_set::<B>(rng, percent), random_tile(rng));
            let seen = HexSet::from_fn(|tile| open.sees(from, tile));
            for radius in [0, 1, 4, u32::MAX] {
                let near = HexSet::from_fn(|tile| tile.hex().distance(from.hex()) <= radius);
                assert_eq!(open.field_of_view(from, radius), seen & near, "{from} in {open:?}");
            }
            let walled = rng.u8(..25);
            let walls = random_walls(rng, walled);
            let terrain = Terrain::new(&open).with_walls(&walls);
            let seen = HexSet::from_fn(|tile| terrain.sees(from, tile));
            assert_eq!(terrain.field_of_view(from, u32::MAX), seen, "{from} in {terrain:?}");
        }
    }
    on_every_board!(check);
}

#[test]
fn either_side_of_a_tie_lets_sight_through() {
    let (a, b) = (tile!(Small, -1, 0), tile!(Small, 1, -1));
    let walls = [
        hex_set!(Small, "#.\n...\n.."),
        hex_set!(Small, "..\n.#.\n.."),
        hex_set!(Small, "#.\n.#.\n.."),
    ];
    assert_eq!(walls.map(|walls| (!walls).sees(a, b)), [true, true, false]);
}

#[test]
fn rays_stop_before_an_obstacle() {
    board!(Field = rectangle(9, 9));
    let open = random_set::<Field>(&mut Rng::with_seed(11), 80);
    let walls = random_walls(&mut Rng::with_seed(12), 20);
    for from in Tile::all() {
        for direction in HexDirection::ALL {
            let expected: Vec<_> =
                from.ray(direction).take_while(|&tile| open.contains(tile)).collect();
            assert_eq!(drain(open.ray(from, direction)), expected);
            let unwalled = expected
                .into_iter()
                .take_while(|&tile| !walls.contains(tile, direction.opposite()));
            assert!(Terrain::new(&open).with_walls(&walls).ray(from, direction).eq(unwalled));
        }
    }
}

#[test]
fn inclusive_rays_end_on_a_blocked_tile_but_not_behind_a_wall() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(25);
        let (open, walls) = (random_set::<B>(rng, 80), random_walls(rng, 15));
        let (plain, walled) =
            (Ground::new(&open, &[], &[]), Ground::new(&open, &wall_list(&walls), &[]));
        for (from, way) in Tile::<B>::all().flat_map(|tile| HexDirection::ALL.map(|d| (tile, d))) {
            let expected = |ground: &Ground| {
                let next = |tile: usize| ground.beyond[tile][way.index()];
                let onward = |&tile: &usize| next(tile).filter(|_| ground.open[tile]);
                std::iter::successors(next(from.index()), onward).collect::<Vec<_>>()
            };
            let terrain = Terrain::new(&open);
            let rays = [
                terrain.ray_inclusive(from, way),
                terrain.with_walls(&walls).ray_inclusive(from, way),
            ];
            assert_eq!(
                rays.map(|ray| drain(ray.map(Tile::index))),
                [&plain, &walled].map(expected)
            );
        }
    }
    on_every_board!(check);
}
