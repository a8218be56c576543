use fastrand::Rng;
use hex_core::{Board, HexDirection, HexSet, Tile, board, hex_set, tile};
use hex_tests::search as model;

use hex_tests::on_every_board;
use hex_tests::support::{Small, drain, random_set, random_tile};

#[test]
fn sight_matches_its_definition() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(9);
        for percent in [100, 93, 75, 50] {
            let open = random_set::<B>(rng, percent);
            for _ in 0..150 {
                let (a, b) = (random_tile(rng), random_tile(rng));
                assert_eq!([open.sees(a, b), open.sees(b, a)], [model::sees(&open, a, b); 2]);
            }
        }
    }
    on_every_board!(check: Dot Three Arena Rhombus Rectangle Triangle Column Stride63);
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
    for from in Tile::all() {
        for direction in HexDirection::ALL {
            let expected: Vec<_> =
                from.ray(direction).take_while(|&tile| open.contains(tile)).collect();
            assert_eq!(drain(open.ray(from, direction)), expected);
        }
    }
}
