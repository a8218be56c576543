use fastrand::Rng;
use hex_core::{Board, CostSearch, Hex, HexMap, HexSet, Layout, MotionCosts, Obstacle, Path};
use hex_core::{PlanSearch, Pose, Step, Terrain, Tile, WallSet, board, dir, tile};
use hex_tests::geometry::{Pair, STEPS, moved, pair, range};
use hex_tests::on_every_board;
use hex_tests::search::Ground;
use hex_tests::support::{Arena, corridor, random_set, random_tile, random_walls};

use crate::levels::wall_list;

/// Whether two segments share a point. Parallel ones are left to the edges that meet their ends.
fn meet([a, b]: [Pair; 2], [c, d]: [Pair; 2]) -> bool {
    let side = |from: Pair, to: Pair, point: Pair| {
        let (line, offset) = (moved(to, from, -1), moved(point, from, -1));
        (line.0 * offset.1 - line.1 * offset.0).signum()
    };
    side(a, b, c) != side(a, b, d) && side(c, d, a) != side(c, d, b)
}

/// Whether every edge that the leg touches lies between two open tiles, and has no wall.
fn is_clear(ground: &Ground, from: usize, to: usize) -> bool {
    let leg = [from, to].map(|tile| moved((0, 0), ground.places[tile], 3));
    let [line, _] = hex_tests::geometry::lines(ground.places[from], ground.places[to]);
    line.into_iter().flat_map(|place| range(place, 1)).all(|place| {
        (0..6).all(|way| {
            let corner =
                |turn: usize| moved(moved(STEPS[way], STEPS[(way + turn) % 6], 1), place, 3);
            let is_open = |tile: usize| tile == from || ground.open[tile];
            let is_passable =
                |tile: usize| is_open(tile) && ground.beyond[tile][way].is_some_and(is_open);
            let edge = [corner(1), corner(5)];
            let middle = moved(edge[0], edge[1], 1);
            let is_touched = meet(leg, edge) || runs_through(leg, middle);
            !is_touched || ground.number(place).is_some_and(is_passable)
        })
    })
}

/// Whether the leg passes through the point at half of `doubled`.
fn runs_through(leg: [Pair; 2], doubled: Pair) -> bool {
    let [a, b] = leg.map(|end| moved(doubled, end, -2));
    a.0 * b.1 == a.1 * b.0 && a.0 * b.0 + a.1 * b.1 <= 0
}

fn check(ground: &Ground, tiles: &[usize], waypoints: &[usize]) {
    let (mut at, goal) = (0, tiles.len() - 1);
    for &waypoint in waypoints {
        let next = tiles.iter().position(|&tile| tile == waypoint).unwrap();
        let reaches = |index: usize| is_clear(ground, tiles[at], tiles[index]);
        assert!(next > at && reaches(next), "{tiles:?}: {waypoints:?}");
        assert!(next == goal || !reaches(goal) && !reaches(next + 1), "{tiles:?}: {waypoints:?}");
        at = next;
    }
    assert_eq!(at, goal);
}

fn tiles<B: Board>(path: &Path<B>) -> Vec<usize> {
    [path.start()].into_iter().chain(path.tiles()).map(Tile::index).collect()
}

#[test]
fn legs_are_clear_and_as_long_as_the_model_says() {
    fn on<B: Board>() {
        let rng = &mut Rng::with_seed(11);
        let mut levels = vec![(corridor::<B>(), WallSet::EMPTY)];
        for (open, walled) in [(100, 0), (100, 6), (92, 0), (85, 10)] {
            levels.push((random_set(rng, open), random_walls(rng, walled)));
        }
        for (open, walls) in &levels {
            let terrain = Terrain::new(open).with_walls(walls);
            let ground = Ground::new(open, &wall_list(walls), &[]);
            for _ in 0..(3000 / B::LEN).clamp(1, 30) {
                let path = terrain.approach(random_tile(rng), random_tile(rng));
                let waypoints: Vec<_> =
                    terrain.waypoints(&path).unwrap().map(Tile::index).collect();
                check(&ground, &tiles(&path), &waypoints);
                if walls.is_empty() {
                    assert!(
                        Terrain::new(open).waypoints(&path).unwrap().map(Tile::index).eq(waypoints)
                    );
                }
            }
        }
    }
    on_every_board!(on);
}

#[test]
fn the_beam_of_a_leg_is_open_in_every_layout() {
    let (rng, plain) = (&mut Rng::with_seed(12), Layout::new(150));
    for _ in 0..300 {
        let (open, walls) = (random_set::<Arena>(rng, 90), random_walls(rng, 4));
        let terrain = Terrain::new(&open).with_walls(&walls);
        let path = terrain.approach(random_tile(rng), random_tile(rng));
        let stops: Vec<_> =
            [path.start()].into_iter().chain(terrain.waypoints(&path).unwrap()).collect();
        for layout in [plain, plain.with_y_up(), plain.with_flat_top()] {
            for leg in stops.windows(2) {
                let [from, to] = [leg[0], leg[1]].map(|end| layout.to_point(end.hex()).unwrap());
                let beam: Vec<Hex> = layout.beam(from, to).unwrap().collect();
                let route: Vec<_> =
                    beam.windows(2).map(|s| s[0].heading_to(s[1]).unwrap()).collect();
                assert_eq!(terrain.try_follow(leg[0], &route), Ok(leg[1]));
            }
        }
    }
}

#[test]
fn a_leg_is_stricter_than_sight() {
    let (from, to) = (tile!(Arena, 0, 0), tile!(Arena, 4, -1));
    let open = HexSet::ALL.without(tile!(Arena, 2, -1));
    let floor = Terrain::new(&open);
    assert!(floor.sees(from, to));
    assert_eq!(floor.waypoints(&floor.path(from, to).unwrap()).unwrap().count(), 2);
}

#[test]
fn a_leg_does_not_run_along_a_wall() {
    let mut walls = WallSet::EMPTY;
    walls.insert(tile!(Arena, 1, 0), dir!(SW));
    let floor = Terrain::new(&HexSet::ALL).with_walls(&walls);
    let path = floor.path(tile!(Arena, 0, 0), tile!(Arena, 1, 1)).unwrap();
    assert!(floor.waypoints(&path).unwrap().map(|tile| pair(tile.hex())).eq([(1, 0), (1, 1)]));
}

#[test]
fn a_path_that_cannot_be_driven_is_an_error_that_names_the_step() {
    board!(Lane = rhombus(5, 1));
    let (lane, from, to) = (Terrain::new(&HexSet::ALL), tile!(Lane, 0, 0), tile!(Lane, 4, 0));
    let (path, mut costs) = (lane.path(from, to).unwrap(), HexMap::filled([Some(1); 6]));
    let open = HexSet::ALL.without(tile!(Lane, 3, 0));
    let shut = Terrain::new(&open);
    let blocked = "step 3 of the route, E from (2, 0), enters a blocked tile";
    assert_eq!(shut.waypoints(&path).unwrap_err().to_string(), blocked);
    assert_eq!(shut.waypoints_over(&path, &costs).unwrap_err().to_string(), blocked);

    let walls = WallSet::around(to.into());
    let error = lane.with_walls(&walls).waypoints(&path).unwrap_err();
    assert_eq!((error.index, error.obstacle), (3, Obstacle::Wall));

    costs[tile!(Lane, 1, 0)][dir!(E)] = None;
    let forbidden = "step 2 of the route, E from (1, 0), is forbidden by the prices";
    assert_eq!(shut.waypoints_over(&path, &costs).unwrap_err().to_string(), forbidden);

    let path = lane.wrapping_east_west().path(tile!(Lane, 1, 0), to).unwrap();
    let seam = "step 2 of the route, W from (0, 0), crosses a seam";
    assert_eq!(lane.waypoints(&path).unwrap_err().to_string(), seam);
    assert_eq!(lane.waypoints_over(&path, &costs).unwrap_err().to_string(), seam);
}

#[test]
fn plain_waypoints_keep_to_a_path_that_prices_or_a_rule_shaped() {
    board!(Yard = hexagon(2));
    let (yard, from, to) = (Terrain::new(&HexSet::ALL), tile!(Yard, -2, 0), tile!(Yard, 2, 0));
    let mud = HexMap::from_fn(|tile| if tile == tile!(Yard, 0, 0) { 99 } else { 1 });
    let rule = |step: Step<Yard>| (mud[step.to] == 1).then_some(1);
    let (pose, motion) = (Pose::new(from.hex(), dir!(E)), MotionCosts { step: 1, turn: 1 });
    let (mut costs, mut plans, mut written) =
        (CostSearch::new(), PlanSearch::new(), [Path::empty(from); 2]);
    costs.start(from, to);
    plans.start(pose, to, None, motion);
    assert!(costs.poll(yard, &mud, 999).is_ready() && plans.poll_over(yard, &mud, 999).is_ready());
    assert!(
        costs.write_path(yard, from, &mut written[0])
            && plans.write_path(yard, from, &mut written[1])
    );
    let found = [
        yard.cheapest_path(from, to, &mud).unwrap().0,
        yard.cheapest_path_by(from, to, rule).unwrap().0,
        yard.reach(from, 9, &mud).path_to(to).unwrap(),
        yard.reach_by(from, 9, rule).path_to(to).unwrap(),
        *yard.plan_over(pose, to, None, motion, &mud).unwrap().path(),
    ];
    for path in found.iter().chain(&written) {
        let turns = path.directions().windows(2).map(|two| two[0] != two[1]).chain([true]);
        let corners = path.tiles().zip(turns).filter_map(|(tile, turns)| turns.then_some(tile));
        assert!(path.len() == 5 && yard.waypoints(path).unwrap().eq(corners));
    }

    // A path that is written over forgets its prices.
    plans.start(pose, tile!(Yard, 2, -1), None, motion);
    assert!(plans.poll(yard, 999).is_ready() && plans.write_path(yard, from, &mut written[1]));
    assert_eq!(yard.waypoints(&written[1]).unwrap().count(), 1);
}

#[test]
fn a_straight_path_is_one_leg_whatever_it_costs() {
    board!(Lane = rhombus(9, 1));
    let (lane, goal) = (Terrain::new(&HexSet::ALL), tile!(Lane, 8, 0));
    let costs = HexMap::from_fn(|tile| 1 + tile.index() as u16 % 2);
    let path = lane.path(tile!(Lane, 0, 0), goal).unwrap();
    assert!(lane.waypoints_over(&path, &costs).unwrap().eq([goal]));
}

/// The highest price among the tiles that a leg enters, on either side of any corner that it meets.
fn highest_price(ground: &Ground, costs: &[u16], from: usize, to: usize) -> u16 {
    let leg = [from, to].map(|tile| moved((0, 0), ground.places[tile], 3));
    let is_touched = |tile: &usize| {
        let corner = |way: usize| {
            moved(moved(STEPS[way % 6], STEPS[(way + 1) % 6], 1), ground.places[*tile], 3)
        };
        *tile != from && (0..6).any(|way| meet(leg, [corner(way), corner(way + 1)]))
    };
    (0..costs.len()).filter(is_touched).map(|tile| costs[tile]).max().unwrap()
}

#[test]
fn prices_never_add_legs_and_each_is_as_long_as_the_model_says() {
    let (rng, mut saved) = (&mut Rng::with_seed(14), 0);
    for _ in 0..400 {
        let (open, rough) = (random_set::<Arena>(rng, 93), [3, 15, 100][rng.usize(..3)]);
        let costs = HexMap::from_fn(|_| if rng.u8(..100) < rough { rng.u16(..6) } else { 3 });
        let (floor, ground) = (Terrain::new(&open), Ground::new(&open, &[], &[]));
        let (from, to) = (random_tile(rng), random_tile(rng));
        let priced = floor.cheapest_path(from, to, &costs).map(|found| found.0);
        for path in priced.iter().chain(&floor.straightest_path(from, to)) {
            let (tiles, steps, prices) = (tiles(path), path.directions(), costs.as_slice());
            let is_safe = |at: usize, next: usize| {
                let least = tiles[at + 1..=next].iter().map(|&tile| prices[tile]).min();
                steps[at..next].iter().all(|&step| step == steps[at])
                    || is_clear(&ground, tiles[at], tiles[next])
                        && Some(highest_price(&ground, prices, tiles[at], tiles[next])) <= least
            };
            let (mut at, mut legs, goal) = (0, 0, steps.len());
            for waypoint in floor.waypoints_over(path, &costs).unwrap() {
                let next = tiles.iter().position(|&tile| tile == waypoint.index()).unwrap();
                assert!(next > at && is_safe(at, next), "{tiles:?}: {at} to {next}");
                assert!(next == goal || !is_safe(at, goal) && !is_safe(at, next + 1));
                (at, legs) = (next, legs + 1);
            }
            assert!(at == goal && legs <= steps.chunk_by(PartialEq::eq).count());
        }
        if let Some(path) = &priced {
            let plain = floor.waypoints(path).unwrap().count();
            saved +=
                plain.checked_sub(floor.waypoints_over(path, &costs).unwrap().count()).unwrap();
        }
    }
    assert!(saved > 100, "too few legs were saved to test that");
}

#[test]
fn a_leg_over_prices_takes_no_step_that_is_forbidden_or_dearer() {
    let (rng, layout, floor) =
        (&mut Rng::with_seed(13), Layout::new(150), Terrain::new(&HexSet::ALL));
    let mut shortened = 0;
    for _ in 0..300 {
        let price =
            |rng: &mut Rng| [None, Some(7)].get(rng.usize(..25)).copied().unwrap_or(Some(2));
        let costs = HexMap::<Arena, _>::from_fn(|_| [(); 6].map(|()| price(rng)));
        let Some((path, _)) = floor.cheapest_path(random_tile(rng), random_tile(rng), &costs)
        else {
            continue;
        };
        let (mut here, mut steps) = (path.start(), path.tiles());
        let prices = |tiles: &[Hex]| -> Vec<u16> {
            let price = |ends: &[Hex]| {
                costs.get(ends[0]).unwrap()[ends[0].heading_to(ends[1]).unwrap()].unwrap()
            };
            tiles.windows(2).map(price).collect()
        };
        for waypoint in floor.waypoints_over(&path, &costs).unwrap() {
            let between: Vec<_> = steps.by_ref().take_while(|&tile| tile != waypoint).collect();
            let replaced: Vec<_> =
                [&[here], &between[..], &[waypoint]].concat().into_iter().map(Tile::hex).collect();
            let [from, to] = [here, waypoint].map(|end| layout.to_point(end.hex()).unwrap());
            let beam: Vec<_> = layout.beam(from, to).unwrap().collect();
            assert!(
                beam == replaced
                    && beam.windows(3).all(|three| three[1] - three[0] == three[2] - three[1])
                    || prices(&beam).iter().max() <= prices(&replaced).iter().min()
            );
            (here, shortened) = (waypoint, shortened + between.len());
        }
        assert_eq!(here, path.tiles().last().unwrap_or(path.start()));
        let (plain, level) = (floor.approach(path.start(), here), HexMap::filled(3));
        assert!(floor.waypoints_over(&plain, &level).unwrap().eq(floor.waypoints(&plain).unwrap()));
    }
    assert!(shortened > 1000);
}
