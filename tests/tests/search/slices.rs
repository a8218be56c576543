use std::task::Poll;

use fastrand::Rng;
use hex_core::{CostSearch, HexMap, HexSet, MotionCosts, PlanSearch, Pose, Search, Terrain, Tile};
use hex_core::{board, dir, tile};
use hex_tests::support::{Rectangle, random_set, random_tile, random_walls};

#[test]
fn the_state_fits_a_small_chip() {
    board!(Floor = rectangle(32, 32));
    assert!(size_of::<Search<Floor>>() <= 1024 && size_of::<PlanSearch<Floor>>() <= 8192);
}

#[test]
fn nothing_is_known_before_the_answer() {
    let floor = Terrain::new(&HexSet::ALL);
    let (from, to) = (tile!(Rectangle, 0, 0), tile!(Rectangle, 2, 7));
    let mut search = Search::default();
    assert_eq!((search.poll(floor, 1), search.step_from(floor, from)), (Poll::Ready(None), None));
    for _ in 0..2 {
        search.start(from, to);
        assert_eq!((search.poll(floor, 0), search.step_from(floor, from)), (Poll::Pending, None));
        assert_eq!([search.poll(floor, 99), search.poll(floor, 1)], [Poll::Ready(Some(9)); 2]);
    }
    let rock = from.neighbor(search.step_from(floor, from).unwrap()).unwrap();
    assert_eq!(search.step_from(Terrain::new(&HexSet::ALL.without(rock)), from), None);
    assert_eq!(format!("{search:?}"), "Search { phase: Found, .. }");
}

/// Even its kind changes, from one poll to the next.
#[test]
fn a_search_ends_on_terrain_that_keeps_changing() {
    let rng = &mut Rng::with_seed(21);
    let (mut steps, mut cheapest, mut plan) = (Search::new(), CostSearch::new(), PlanSearch::new());
    for _ in 0..150 {
        let (from, to) = (random_tile::<Rectangle>(rng), random_tile(rng));
        steps.start(from, to);
        cheapest.start(from, to);
        plan.start(
            Pose::new(from.hex(), dir!(E)),
            to,
            Some(dir!(W)),
            MotionCosts { step: 1, turn: 50 },
        );
        let is_over = |_| {
            let (open, walls) = (random_set(rng, 85), random_walls(rng, 10));
            let costs = HexMap::from_fn(|_| rng.u16(..));
            macro_rules! poll {
                ($floor:expr) => {{
                    for tile in Tile::all().step_by(7) {
                        _ = (
                            steps.step_from($floor, tile),
                            cheapest.step_from($floor, tile),
                            plan.step_from($floor, tile),
                        );
                    }
                    steps.poll($floor, 1).is_ready()
                        & cheapest.poll($floor, &costs, 2).is_ready()
                        & plan.poll($floor, 5).is_ready()
                }};
            }
            let floor = Terrain::new(&open);
            if rng.bool() { poll!(floor) } else { poll!(floor.with_walls(&walls).wrapping()) }
        };
        assert!((0..5000).any(is_over));
    }
}
