use hex_core::{HexSet, Routes, Terrain, Tile, board, dir, route, tile};
use hex_tests::support::Arena;

use crate::levels::{any_tile, on_every_terrain};

#[test]
fn routes_match_the_model() {
    let check = || {
        on_every_terrain(|subject, ground, rng| {
            let len = ground.open.len();
            let goals: Vec<_> = if len <= 64 {
                (0..len).collect()
            } else {
                [0, 63, 64, len - 1]
                    .into_iter()
                    .chain([(); 6].map(|()| any_tile(ground, rng)))
                    .collect()
            };
            for (&to, steps) in goals.iter().zip(subject.routes(&goals)) {
                let left = ground.steps(&[to]);
                let expected = |from: usize| {
                    let ways =
                        (0..6).filter_map(|way| Some((left[ground.beyond[from][way]?]?, way)));
                    ways.min().filter(|_| from != to && ground.open[to]).map(|(_, way)| way)
                };
                assert_eq!(steps, (0..len).map(expected).collect::<Vec<_>>(), "to {to}");
            }
        });
    };
    // The largest table here is close to 2 MiB.
    std::thread::Builder::new().stack_size(32 << 20).spawn(check).unwrap().join().unwrap();
}

#[test]
fn baked_routes_give_the_first_step_of_every_path() {
    const OPEN: HexSet<Arena> =
        HexSet::from_map(&hex_core::table!(Arena, |t| t.index() * t.index() % 11 >= 2));
    static ROUTES: Routes<Arena> = Terrain::new(&OPEN).routes();
    for from in Tile::all() {
        for to in Tile::all() {
            let first = OPEN.path(from, to).and_then(|path| path.directions().first().copied());
            assert_eq!(ROUTES.step(from, to), first, "from {from} to {to}");
        }
    }
    assert_eq!(ROUTES, Terrain::new(&OPEN).routes());
    assert_ne!(ROUTES, Terrain::new(&HexSet::ALL).routes());
}

#[test]
fn a_stopped_route_on_a_flat_board_is_named_as_it_was_written() {
    board!(Flower = flat hexagon(1));
    let error = HexSet::ALL.try_follow(tile!(Flower, 0, 0), &route!(flat N * 2)).unwrap_err();
    assert_eq!(error.to_string(), "step 2 of the route, N from (0, -1), leaves the board");
    assert_eq!(error.direction, dir!(flat N));
}
