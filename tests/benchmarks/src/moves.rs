//! `StateSearch` beside pathfinding's `astar`, on the same moves and estimates.

use std::cell::RefCell;

use baselines::fleet::{self, Errand, ROBOTS, Route, TICKS};
use baselines::levels::{self, Level};
use baselines::{Floor32, Radius8, steps_and_turns};
use hex_core::{CostField, Spot, StateSearch, Terrain, Tile};
use oorandom::Rand32;
use pathfinding::prelude::astar;

use crate::scaling::print_row;
use crate::timing::{Job, figure, job, race};

fn print_race<I, T: PartialEq>(
    title: &str,
    inputs: &[I],
    ours: impl Fn(&I) -> T,
    theirs: impl Fn(&I) -> T,
) {
    assert!(inputs.iter().all(|input| ours(input) == theirs(input)));
    let [ours, theirs] = race([job(inputs, ours), job(inputs, theirs)]);
    println!("| {title} | {} | {} | {:.1} |", figure(ours), figure(theirs), theirs / ours);
}

fn turning() {
    let dice = &mut Rand32::new(1);
    let levels: Vec<Level<Radius8>> = (0..64).map(|_| levels::apart(16, dice)).collect();
    let search = RefCell::new(StateSearch::<Radius8, 1302>::new());
    let ours = |level: &Level<Radius8>| {
        let search = &mut *search.borrow_mut();
        let (end, _) = steps_and_turns::search(search, level).unwrap()?;
        Some(search.way_to(end)?.map(std::hint::black_box).last()?.1)
    };
    let theirs = |level: &Level<Radius8>| {
        let moves = |&here: &Spot<Radius8>| {
            let turns = [1, -1].map(|by| (Spot { facing: here.facing + by, ..here }, 3));
            let ahead = Terrain::new(&level.open).neighbor(here.tile, here.facing);
            turns.into_iter().chain(ahead.map(|tile| (Spot { tile, ..here }, 2)))
        };
        let left = |spot: &Spot<Radius8>| steps_and_turns::left(level, *spot);
        Some(astar(&Spot::new(level.from), moves, left, |spot| spot.tile == level.to)?.1)
    };
    print_race("steps and turns, radius 8", &levels, ours, theirs);
}

/// Every robot's route so far, the robot that plans next, its goal, and the cost to there.
type Turn = ([Route; ROBOTS], usize, Tile<Floor32>, CostField<Floor32>);

fn errand((routes, robot, goal, left): &Turn) -> Errand<'_> {
    Errand::new(routes, *robot, *goal, left)
}

fn fleets() {
    let search = RefCell::new(StateSearch::<Floor32, 1000>::new());
    let plan = |turn: &Turn| errand(turn).plan(&mut search.borrow_mut()).unwrap();
    let mut inputs: Vec<Turn> = Vec::new();
    for seed in 1..=16 {
        let errands = fleet::errands(&mut Rand32::new(seed));
        let mut routes: [Route; ROBOTS] = errands.map(|[start, _]| [start; TICKS]);
        for (robot, [_, goal]) in errands.into_iter().enumerate() {
            let turn: Turn = (routes, robot, goal, fleet::cost_to_goal(&errands, robot));
            routes[robot] = plan(&turn).unwrap().0;
            inputs.push(turn);
        }
    }
    let theirs = |turn @ (.., left): &Turn| {
        let errand: Errand = errand(turn);
        let moves = |&here: &Spot<Floor32>| {
            errand.moves(here).map(|(next, price, _)| (next, u32::from(price)))
        };
        let estimate = |spot: &Spot<Floor32>| left.at(spot.tile).unwrap_or(0);
        Some(astar(&errand.start(), moves, estimate, |&spot| errand.is_done(spot))?.1)
    };
    print_race("one robot of a fleet, 32 by 32", &inputs, |turn| Some(plan(turn)?.1), theirs);
}

/// Fills a room with spots on one tile or on many, each with three moves that cost up to `dearest`.
fn filling<const ROOM: usize>(tiles: u32, dearest: u32) -> Job<'static> {
    let search = RefCell::new(Box::new(StateSearch::<Floor32, ROOM>::new()));
    let spot = move |node: u32| Spot {
        state: (node / tiles) as u16,
        ..Spot::new(Tile::from_index((node % tiles) as usize).unwrap())
    };
    // Each call has other moves, since a processor learns the branches of one small graph.
    let seed = std::cell::Cell::new(0);
    job(&[()], move |()| {
        let (search, mut dice) =
            (&mut **search.borrow_mut(), Rand32::new(seed.replace(seed.get() + 1)));
        search.start(spot(0));
        while let Some((here, _)) = search.settle().unwrap() {
            let node: u32 = u32::from(here.state) * tiles + here.tile.index() as u32;
            for next in [node + 1, dice.rand_u32(), dice.rand_u32()] {
                search.offer(spot(next % ROOM as u32), dice.rand_range(0..dearest + 1) as u16);
            }
        }
        assert_eq!(search.len(), ROOM);
    })
}

pub fn print_tables() {
    println!(
        "| job | `StateSearch`, µs | `astar`, µs | `astar` / `StateSearch` |\n| --- | ---: | ---: | ---: |"
    );
    turning();
    fleets();
    println!(
        "\n| spots and prices | 2,000 spots, µs | 20,000, µs | times the spots | times the time |"
    );
    println!("| --- | ---: | ---: | ---: | ---: |");
    for (place, tiles) in [("on 1,024 tiles", 1024), ("on one tile", 1)] {
        for dearest in [0, 5, 1000, 65_535] {
            let jobs = [filling::<2000>(tiles, dearest), filling::<20_000>(tiles, dearest)];
            print_row(&format!("{place}, prices up to {dearest}"), 10.0, jobs);
        }
    }
}
