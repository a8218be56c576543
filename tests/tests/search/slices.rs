use std::iter::successors;
use std::task::Poll;

use fastrand::Rng;
use hex_core::{CostSearch, HexMap, HexSet, MotionCosts, PlanSearch, Pose, Search, Terrain, Tile};
use hex_core::{NearestSearch, WallSet, board, dir, tile};
use hex_tests::support::{Rectangle, random_set, random_tile, random_walls};

#[test]
fn the_state_fits_a_small_chip() {
    board!(Floor = rectangle(32, 32));
    assert!(size_of::<Search<Floor>>() <= 1024 && size_of::<PlanSearch<Floor>>() <= 8192);
    assert!(size_of::<CostSearch<Floor>>() <= 8192 && size_of::<NearestSearch<Floor>>() <= 1024);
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
    let mut nearest = NearestSearch::new();
    for _ in 0..150 {
        let (from, to) = (random_tile::<Rectangle>(rng), random_tile(rng));
        steps.start(from, to);
        nearest.start(from);
        cheapest.start(from, to);
        plan.start(
            Pose::new(from.hex(), dir!(E)),
            to,
            Some(dir!(W)),
            MotionCosts { step: 1, turn: 50 },
        );
        let is_over = |_| {
            let (open, walls) = (random_set(rng, 85), random_walls(rng, 10));
            let (costs, targets) = (HexMap::from_fn(|_| rng.u16(..)), random_set(rng, 3));
            let (slopes, kind) = (HexMap::from_fn(|_| [Some(rng.u16(..)); 6]), rng.u8(..3));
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
                        & nearest.poll($floor, &targets, 1).is_ready()
                        & match kind {
                            0 => {
                                cheapest.poll($floor, &costs, 2).is_ready()
                                    & plan.poll($floor, 5).is_ready()
                            }
                            1 => {
                                cheapest.poll($floor, &costs, 2).is_ready()
                                    & plan.poll_over($floor, &costs, 5).is_ready()
                            }
                            _ => {
                                cheapest.poll($floor, &slopes, 2).is_ready()
                                    & plan.poll_over($floor, &slopes, 5).is_ready()
                            }
                        }
                }};
            }
            let floor = Terrain::new(&open);
            if rng.bool() { poll!(floor) } else { poll!(floor.with_walls(&walls).wrapping()) }
        };
        assert!((0..5000).any(is_over));
    }
}

/// Runs `$body` with `$floor` as a terrain of the kind with this number, from 0 to 5.
macro_rules! of_kind {
    ($kind:expr, $open:expr, $walls:expr, |$floor:ident| $body:expr) => {
        of_kind!(@ $kind, $floor, $body,
            0 => Terrain::new($open),
            1 => Terrain::new($open).wrapping_east_west(),
            2 => Terrain::new($open).wrapping(),
            3 => Terrain::new($open).with_walls($walls),
            4 => Terrain::new($open).with_walls($walls).wrapping_east_west(),
            _ => Terrain::new($open).with_walls($walls).wrapping())
    };
    (@ $kind:expr, $floor:ident, $body:expr, $($number:pat => $terrain:expr),*) => {
        match $kind { $($number => { let $floor = $terrain; $body })* }
    };
}

/// Doors open, rocks go and seams come and go, during a search and after it.
#[test]
fn the_steps_never_lead_in_a_circle() {
    board!(Room = rectangle(8, 6));
    let rng = &mut Rng::with_seed(4);
    let (mut steps, mut cheapest, mut plan) = (Search::new(), CostSearch::new(), PlanSearch::new());
    for _ in 0..2000 {
        let (from, to) = (random_tile::<Room>(rng), random_tile(rng));
        let (mut open, mut walls) = (random_set(rng, 70).with(to), random_walls(rng, 25));
        let (costs, motion) = (HexMap::from_fn(|_| rng.u16(..4)), MotionCosts { step: 4, turn: 3 });
        steps.start(from, to);
        cheapest.start(from, to);
        plan.start(Pose::new(from.hex(), dir!(E)), to, Some(dir!(W)), motion);
        for units in [rng.u32(..16), rng.u32(..16), u32::MAX] {
            of_kind!(rng.u8(..6), &open, &walls, |floor| {
                _ = (steps.poll(floor, units), cheapest.poll(floor, &costs, units));
                _ = plan.poll(floor, units);
            });
            (open, walls) = (open | random_set(rng, 30), random_walls(rng, 5));
        }
        of_kind!(rng.u8(..6), &open, &walls, |floor| {
            let searches: [&dyn Fn(_) -> _; 3] = [
                &|tile| steps.step_from(floor, tile),
                &|tile| cheapest.step_from(floor, tile),
                &|tile| plan.step_from(floor, tile),
            ];
            for (number, step) in searches.into_iter().enumerate() {
                for start in [from, random_tile(rng)] {
                    let mut way = successors(Some(start), |&at| floor.neighbor(at, step(at)?));
                    assert_eq!(way.nth(48), None, "search {number}");
                }
            }
        });
    }
}

#[test]
fn the_steps_do_not_depend_on_the_kind_of_terrain_that_is_asked() {
    board!(Room = hexagon(3));
    let (from, to, mut search) = (tile!(Room, 0, -3), tile!(Room, 0, 2), Search::new());
    let (bare, mut walls) = (Terrain::new(&HexSet::ALL), WallSet::EMPTY);
    walls.insert(tile!(Room, 0, -1), dir!(SE));
    search.start(from, to);
    assert_eq!(search.poll(bare.with_walls(&walls), u32::MAX), Poll::Ready(Some(6)));
    let way = successors(Some(from), |&at| bare.neighbor(at, search.step_from(bare, at)?));
    assert!(way.skip(1).take(40).eq(walls.path(from, to).unwrap().tiles()));

    search.start(from, to);
    assert_eq!(search.poll(bare, u32::MAX), Poll::Ready(Some(5)));
    assert_eq!(search.step_from(bare.with_walls(&WallSet::EMPTY), from), Some(dir!(SE)));
}

#[test]
fn a_plan_that_crosses_itself_loses_its_loop() {
    board!(Room = rectangle(4, 4));
    let rocks = [tile!(Room, 1, 0), tile!(Room, 2, 1), tile!(Room, -1, 3), tile!(Room, 0, 3)];
    let after = !HexSet::from_iter(rocks);
    let before = after.without(tile!(Room, 0, 1)).without(tile!(Room, 1, 2));
    let (from, to, mut plan) = (tile!(Room, 0, 2), tile!(Room, 0, 0), PlanSearch::new());
    plan.start(Pose::new(from.hex(), dir!(E)), to, None, MotionCosts { step: 400, turn: 250 });
    _ = (plan.poll(Terrain::new(&before), 5), plan.poll(Terrain::new(&after), u32::MAX));
    let next = |&tile: &Tile<Room>| tile.neighbor(plan.step_from(Terrain::new(&after), tile)?);
    assert_eq!(successors(Some(from), next).take(17).last(), Some(to));
}

#[test]
fn a_path_that_was_found_stays_when_a_door_opens() {
    board!(Room = rectangle(4, 4));
    let (from, to, mut search) = (tile!(Room, 3, 0), tile!(Room, 0, 0), Search::new());
    let mut door = WallSet::EMPTY;
    door.insert(tile!(Room, 2, 0), dir!(E));
    let [shut, opened] =
        [&door, &WallSet::EMPTY].map(|walls| Terrain::new(&HexSet::ALL).with_walls(walls));
    search.start(from, to);
    assert_eq!(search.poll(shut, u32::MAX), Poll::Ready(Some(4)));
    let way = successors(Some(from), |&tile| tile.neighbor(search.step_from(opened, tile)?));
    assert!(way.skip(1).take(17).eq(shut.path(from, to).unwrap().tiles()));
}

#[test]
fn a_written_path_is_that_of_the_whole_search() {
    let rng = &mut Rng::with_seed(23);
    let mut path = hex_core::Path::empty(tile!(Rectangle, 0, 0));
    for _ in 0..200 {
        let (open, walls) = (random_set(rng, 80), random_walls(rng, 10));
        let (world, costs) =
            (Terrain::new(&open).with_walls(&walls).wrapping(), HexMap::from_fn(|_| rng.u16(..9)));
        let (from, to, mut search) = (random_tile(rng), random_tile(rng), CostSearch::new());
        search.start(from, to);
        assert!(
            !search.write_path(world, from, &mut path) && path.is_empty() && path.start() == from
        );
        _ = search.poll(world, &costs, u32::MAX);
        let whole = world.cheapest_path(from, to, &costs).map(|found| found.0);
        assert_eq!(search.write_path(world, from, &mut path), whole.is_some());
        let cost = |path: &hex_core::Path<_>| path.tiles().map(|tile| costs[tile]).sum::<u16>();
        assert_eq!(cost(&path), whole.as_ref().map_or(0, cost));
        let shut = open.without(to);
        assert_eq!(search.write_path(Terrain::new(&shut).wrapping(), from, &mut path), from == to);

        let (mut steps, mut nearest, mut plans) =
            (Search::new(), NearestSearch::new(), PlanSearch::new());
        steps.start(from, to);
        nearest.start(from);
        plans.start(Pose::new(from.hex(), dir!(E)), to, None, MotionCosts { step: 2, turn: 3 });
        _ = (
            steps.poll(world, 9999),
            nearest.poll(world, &to.into(), 9999),
            plans.poll(world, 9999),
        );
        assert_eq!(steps.write_path(world, from, &mut path).then_some(path), world.path(from, to));
        assert_eq!(
            nearest.write_path(world, from, &mut path).then_some(path),
            world.path(from, to)
        );
        assert_eq!(plans.write_path(world, from, &mut path), whole.is_some());
    }
}
