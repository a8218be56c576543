//! A `CostSearch` that is told of changes and moves, beside a search from nothing.

use std::iter::successors;
use std::task::Poll;

use fastrand::Rng;
use hex_core::{Board, CostSearch, HexDirection, HexMap, HexSet, Path, Terrain, Tile, WallSet};
use hex_core::{board, dir, tile};
use hex_tests::geometry::Pair;
use hex_tests::search::{Costs, Ground};
use hex_tests::support::*;

use crate::costs::random_costs;
use crate::free_ground::{check_runs, mostly_free};
use crate::levels::{any_tile, wall_list};
use crate::priced_subject::{as_map, map, one_way};
use crate::subject::{Steps, steps, tile};

/// The steps that `step` gives from a tile on. They must be open, and must not circle.
pub fn follow(ground: &Ground, from: usize, step: &dyn Fn(usize) -> Option<usize>) -> Steps {
    let onward = |tile| step(tile).map(|way| (way, ground.enter(tile, way).unwrap()));
    let tiles = ground.open.len();
    let way: Steps = successors(onward(from), |&(_, tile)| onward(tile)).take(tiles).collect();
    assert!(way.len() < tiles, "a circle");
    way
}

/// What a way costs, if it ends at `to`.
pub fn cost_of(way: &Steps, from: usize, to: usize, costs: &Costs) -> Option<u64> {
    let (end, cost) = way.iter().fold((from, 0), |(tile, cost), &(direction, next)| {
        (next, cost + u64::from(costs.price(tile, direction, next).unwrap()))
    });
    (end == to).then_some(cost)
}

/// A search with its map, in plain numbers, so that a check compiles once for every kind of terrain.
trait Robot {
    fn ground(&self) -> Ground;
    fn set_open(&mut self, tile: usize, is_open: bool);
    /// False where the terrain has no walls, or no wall can stand.
    fn flip_wall(&mut self, tile: usize, way: usize) -> bool;
    fn start(&mut self, from: usize, to: usize);
    fn changed(&mut self, tile: usize);
    fn move_to(&mut self, tile: usize);
    fn poll(&mut self, costs: &Costs, units: u32) -> Poll<Option<u64>>;
    fn step_from(&self, tile: usize) -> Option<usize>;
    fn write_path(&self, from: usize) -> (bool, Steps);
}

type View<B, const WALLS: bool, const WRAPS: bool> =
    for<'a> fn(&'a HexSet<B>, &'a WallSet<B>) -> Terrain<'a, B, WALLS, WRAPS>;

struct Rig<B: Board, const WALLS: bool, const WRAPS: bool> {
    search: CostSearch<B>,
    open: HexSet<B>,
    walls: WallSet<B>,
    view: View<B, WALLS, WRAPS>,
    periods: &'static [Pair],
}

impl<B: Board, const WALLS: bool, const WRAPS: bool> Robot for Rig<B, WALLS, WRAPS> {
    fn ground(&self) -> Ground {
        Ground::new(&self.open, &wall_list(&self.walls), self.periods)
    }

    fn set_open(&mut self, index: usize, is_open: bool) {
        let at = tile(index);
        self.open = if is_open { self.open.with(at) } else { self.open.without(at) };
    }

    fn flip_wall(&mut self, index: usize, way: usize) -> bool {
        let (at, way) = (tile(index), HexDirection::ALL[way]);
        WALLS && (self.walls.remove(at, way) || self.walls.insert(at, way))
    }

    fn start(&mut self, from: usize, to: usize) {
        self.search.start(tile(from), tile(to));
    }

    fn changed(&mut self, index: usize) {
        self.search.changed(tile(index));
    }

    fn move_to(&mut self, index: usize) {
        self.search.move_to(tile(index));
    }

    fn poll(&mut self, costs: &Costs, units: u32) -> Poll<Option<u64>> {
        let terrain = (self.view)(&self.open, &self.walls);
        as_map!(costs => self.search.poll(terrain, costs, units)).map(|cost| cost.map(u64::from))
    }

    fn step_from(&self, index: usize) -> Option<usize> {
        let terrain = (self.view)(&self.open, &self.walls);
        self.search.step_from(terrain, tile(index)).map(HexDirection::index)
    }

    fn write_path(&self, from: usize) -> (bool, Steps) {
        let (terrain, mut path) = ((self.view)(&self.open, &self.walls), Path::empty(tile(0)));
        (self.search.write_path(terrain, tile(from), &mut path), steps(&path))
    }
}

board!(Pipe = rhombus(2, 12));

/// Each kind of terrain starts with no rock or wall, and keeps its search from one check to the next.
fn on_every_robot(check: fn(&mut dyn Robot, &mut Rng)) {
    macro_rules! run {
        ($($board:ident $periods:tt)* => |$open:ident, $walls:ident| $terrain:expr) => {$(
            let view: View<$board, _, _> = |$open, $walls| $terrain;
            let (open, walls) = (HexSet::ALL, WallSet::EMPTY);
            let robot = &mut Rig { search: CostSearch::new(), open, walls, view, periods: &$periods };
            check(robot, &mut Rng::with_seed(29 + $board::LEN as u64));
        )*};
    }
    run!(Dot[] Arena[] Triangle[] Column[] Stride65[] FlatOdd[] Islands[] Reef[]
        => |open, _walls| Terrain::new(open));
    run!(Arena[] => |open, walls| Terrain::new(open).with_walls(walls));
    run!(Three[(7, -3), (4, -7)] FlatEven[(6, -3), (0, 3)]
        => |open, _walls| Terrain::new(open).wrapping());
    run!(Rectangle[(6, 0), (-4, 8)] Rhombus[(7, 0), (0, 5)]
        => |open, walls| Terrain::new(open).with_walls(walls).wrapping());
    run!(Rectangle[(6, 0)] Column[(1, 0)] Pipe[(2, 0)] FlatOdd[(8, -4)]
        => |open, walls| Terrain::new(open).with_walls(walls).wrapping_east_west());
}

/// A drive on a map that keeps changing.
struct Drive<'a> {
    robot: &'a mut dyn Robot,
    ground: Ground,
    costs: Costs,
    here: usize,
    goal: usize,
    /// Where it is false, no tile opens and no price or wall changes.
    changes_anything: bool,
}

impl<'a> Drive<'a> {
    fn new(robot: &'a mut dyn Robot, round: usize, rng: &mut Rng) -> Self {
        let (mut ground, percent) = (robot.ground(), [100, 90, 70][rng.usize(..3)]);
        for tile in 0..ground.open.len() {
            ground.open[tile] = rng.u8(..100) < percent;
            robot.set_open(tile, ground.open[tile]);
        }
        let priced = random_costs(&ground, rng).map(|costs| costs.0);
        let costs = priced.into_iter().chain(mostly_free(&ground, rng)).nth(round % 5).unwrap();
        let (here, goal) = (any_tile(&ground, rng), any_tile(&ground, rng));
        robot.start(here, goal);
        Self { robot, ground, costs, here, goal, changes_anything: rng.u8(..3) > 0 }
    }

    /// Changes something, most often near the robot or the goal, and gives a tile to tell of.
    fn change(&mut self, rng: &mut Rng) -> usize {
        let [anywhere, model] = [(); 2].map(|()| any_tile(&self.ground, rng));
        let mut tile = [self.here, self.here, self.goal, anywhere][rng.usize(..4)];
        for _ in 0..rng.u8(..4) {
            tile = self.ground.beyond[tile][rng.usize(..6)].unwrap_or(tile);
        }
        let way = rng.usize(..6);
        match if self.changes_anything { rng.u8(..4) } else { 4 } {
            0 if self.robot.flip_wall(tile, way) => {
                let before = std::mem::replace(&mut self.ground, self.robot.ground());
                let beyond = before.beyond[tile][way].or(self.ground.beyond[tile][way]);
                return beyond.filter(|_| rng.bool()).unwrap_or(tile);
            }
            0 | 1 => match &mut self.costs {
                Costs::Tiles(prices) => prices[tile] = prices[model],
                Costs::Steps(prices) => prices[tile] = prices[model],
                Costs::OneWay(prices) => prices[tile] = prices[model],
            },
            kind => {
                self.ground.open[tile] = kind < 4 && rng.u8(..5) < 3;
                self.robot.set_open(tile, self.ground.open[tile]);
            }
        }
        tile
    }

    fn check(&mut self, rng: &mut Rng) -> Steps {
        // Each tile is settled once at most, and reviewed once for each of its neighbors.
        let units = 10 + 20 * self.ground.open.len() as u32;
        let answer = self.robot.poll(&self.costs, units);
        let Self { robot, ground, costs, here, goal, .. } = &*self;
        let least = |from| {
            Some(ground.ways(&[from], &|from, way, to| costs.price(from, way, to))[*goal]?.0)
        };
        let cost = least(*here);
        assert_eq!(answer, Poll::Ready(cost));
        let way = follow(ground, *here, &|tile| robot.step_from(tile));
        assert_eq!(cost_of(&way, *here, *goal, costs), cost);
        assert_eq!(robot.write_path(*here), (cost.is_some(), way.clone()));
        check_runs(ground, costs, *here, &way);

        let elsewhere = any_tile(ground, rng);
        if rng.u8(..3) == 0 && robot.step_from(elsewhere).is_some() {
            let way = follow(ground, elsewhere, &|tile| robot.step_from(tile));
            assert_eq!(cost_of(&way, elsewhere, *goal, costs), Some(least(elsewhere).unwrap()));
        }
        way
    }

    fn move_to(&mut self, tile: usize) {
        self.here = tile;
        self.robot.move_to(tile);
    }
}

/// `REPAIR_DRIVES` makes a longer run.
fn drives(robot: &dyn Robot) -> usize {
    let scale = std::env::var("REPAIR_DRIVES").map_or(1, |scale| scale.parse().unwrap());
    scale * (1500 / robot.ground().open.len()).clamp(1, 15)
}

#[test]
fn every_answer_is_that_of_a_search_from_nothing() {
    on_every_robot(|robot, rng| {
        for round in 0..drives(robot) {
            let mut drive = Drive::new(robot, round, rng);
            for _ in 0..20 {
                // These come before and in the middle of the first search, and of repairs.
                for _ in 0..rng.u8(..5) {
                    _ = drive.robot.poll(&drive.costs, [0, 1, 2, 5, 30][rng.usize(..5)]);
                    if rng.u8(..6) == 0 {
                        drive.move_to(any_tile(&drive.ground, rng));
                    } else {
                        let tile = drive.change(rng);
                        drive.robot.changed(tile);
                    }
                }
                if let Some(&(_, next)) = drive.check(rng).first() {
                    drive.move_to(next);
                }
            }
        }
    });
}

#[test]
fn changes_that_are_not_told_lead_in_no_circle() {
    on_every_robot(|robot, rng| {
        for round in 0..drives(robot) {
            let mut drive = Drive::new(robot, round, rng);
            drive.changes_anything = true;
            for _ in 0..6 {
                for _ in 0..3 {
                    let tile = drive.change(rng);
                    drive.robot.changed(tile);
                }
                let (units, mut polls) = (1 + drive.ground.open.len() as u32 / 20, 0);
                while drive.robot.poll(&drive.costs, units).is_pending() {
                    drive.change(rng);
                    polls += 1;
                    assert!(polls < 400, "the search does not end");
                }
                for from in [drive.here, any_tile(&drive.ground, rng)] {
                    follow(&drive.ground, from, &|tile| drive.robot.step_from(tile));
                }
            }
            // Telling of every tile makes up for all that was missed.
            (0..drive.ground.open.len()).for_each(|tile| drive.robot.changed(tile));
            drive.check(rng);
        }
    });
}

#[test]
fn a_tile_that_has_not_changed_and_a_step_along_the_way_cost_two_units() {
    on_every_robot(|robot, rng| {
        for round in 0..drives(robot).min(5) {
            let mut drive = Drive::new(robot, round, rng);
            let way = drive.check(rng);
            for (taken, &(_, next)) in way.iter().enumerate() {
                let left = cost_of(&way[taken + 1..].to_vec(), next, drive.goal, &drive.costs);
                drive.move_to(next);
                assert_eq!(drive.robot.poll(&drive.costs, 1), Poll::Ready(left));
                for tile in [next, drive.goal, any_tile(&drive.ground, rng)] {
                    drive.robot.changed(tile);
                    assert_eq!(drive.robot.poll(&drive.costs, 2), Poll::Ready(left));
                }
                let rest = follow(&drive.ground, next, &|tile| drive.robot.step_from(tile));
                assert_eq!(rest, way[taken + 1..]);
            }
        }
    });
}

#[test]
fn a_goal_is_cut_off_and_then_freed() {
    for price in [0, 1, u16::MAX] {
        let (from, to) = (tile!(Arena, -7, 0), tile!(Arena, 4, 0));
        let (mut open, costs, mut search) = (HexSet::ALL, HexMap::filled(price), CostSearch::new());
        let fence: Vec<Tile<Arena>> = to.hex().ring(2).filter_map(Tile::new).collect();
        search.start(from, to);
        for &post in &fence {
            assert!(matches!(search.poll(Terrain::new(&open), &costs, 5000), Poll::Ready(Some(_))));
            open.remove(post);
            search.changed(post);
        }
        assert_eq!(search.poll(Terrain::new(&open), &costs, 5000), Poll::Ready(None));

        let (gate, mut path) = (tile!(Arena, 2, 0), Path::empty(from));
        open.insert(gate);
        search.changed(gate);
        let cost = 11 * u32::from(price);
        assert_eq!(search.poll(Terrain::new(&open), &costs, 5000), Poll::Ready(Some(cost)));
        assert!(search.write_path(Terrain::new(&open), from, &mut path));
        assert_eq!(path.directions(), [dir!(E); 11]);
    }
}

#[test]
fn nothing_is_told_before_the_first_start() {
    let (floor, costs, mut search) =
        (Terrain::new(&HexSet::ALL), HexMap::filled(1), CostSearch::new());
    search.changed(tile!(Arena, 0, 0));
    search.move_to(tile!(Arena, 0, -8));
    search.move_to(tile!(Arena, 1, 0));
    assert_eq!([0, 99].map(|units| search.poll(floor, &costs, units)), [Poll::Ready(None); 2]);
}

#[test]
fn there_is_no_step_between_a_change_and_its_repair() {
    let (floor, costs, mut search) =
        (Terrain::new(&HexSet::ALL), HexMap::filled(1), CostSearch::new());
    let (from, to) = (tile!(Arena, 0, 0), tile!(Arena, 3, 0));
    search.start(from, to);
    assert_eq!(search.poll(floor, &costs, 999), Poll::Ready(Some(3)));
    search.move_to(from);
    assert_eq!(search.step_from(floor, from), Some(dir!(E)));
    search.changed(tile!(Arena, 2, 0));
    assert_eq!(
        (search.poll(floor, &costs, 0), search.step_from(floor, from)),
        (Poll::Pending, None)
    );
}
