//! Prints the instructions and stack of each job on a floor of 32 by 32, with answers checked equal.
#![no_std]
#![no_main]

use core::task::Poll;

use baselines::Floor32;
use baselines::levels::{self, Level};
use baselines::table_a_star::floor_32_steps;
use baselines::table_bfs::floor_32;
use hex_core::{CostSearch, HexMap, HexSet, MotionCosts, PlanSearch, Pose, Search, Terrain, Tile};
use hex_core::{NearestSearch, WallSet, dir, tile};
use measure::jobs::{self, COSTS};
use measure::meter::{self, Meter, print_rows};
use oorandom::Rand32;
use semihosting::{println, process};

static PRICES: HexMap<Floor32, u16> = hex_core::table!(Floor32, |tile| 1 + tile.index() as u16 % 5);

/// Far apart and unlike from each side, so that tiles often move between buckets.
static SLOPES: HexMap<Floor32, [Option<u16>; 6]> = hex_core::table!(Floor32, |tile| {
    hex_core::table!(from hex_core::HexDirection::ALL, |way| Some(((tile.index() * 6 + way.index()).pow(2) % 65_521) as u16))
});

static CORNERS: HexSet<Floor32> =
    HexSet::EMPTY.with(tile!(Floor32, 0, 0)).with(tile!(Floor32, 16, 31));

/// The ends are 24 or more apart.
fn floors(count: usize) -> impl Iterator<Item = Level<Floor32>> {
    let mut dice = Rand32::new(1);
    (0..count).map(move |_| levels::far_apart(24, &mut dice))
}

#[inline(never)]
fn steps(job: &str, levels: impl Iterator<Item = Level<Floor32>>) {
    let mut meters: [Meter; 3] = Default::default();
    for Level { open, from, to } in levels {
        let table = floor_32::open(&open);
        let steps = meters[0].run(|| open.steps(from, to));
        assert_eq!(meters[1].run(|| floor_32::steps::<false>(&table, from, to)), steps);
        assert_eq!(meters[2].run(|| floor_32_steps(&table, from, to)), steps);
    }
    print_rows(job, &["hex-core", "table BFS", "table A*"], &meters);
}

#[inline(never)]
fn floods() {
    let mut meters: [Meter; 2] = Default::default();
    for Level { open, from, .. } in floors(32) {
        let table = floor_32::open(&open);
        let reached = meters[0].run(|| open.flood(from));
        let unreached = meters[1].run(|| floor_32::flood::<false>(&table, from));
        assert!(unreached == floor_32::open(&(open - reached)));
    }
    print_rows("`flood`", &["hex-core", "table BFS"], &meters);
}

#[inline(never)]
fn alone<T>(
    job: &str,
    search: impl Fn(&Level<Floor32>) -> T,
    is_right: fn(&Level<Floor32>, &T) -> bool,
) {
    let mut meter = Meter::default();
    for level in floors(32) {
        assert!(is_right(&level, &meter.run(|| search(&level))));
    }
    print_rows(job, &["hex-core"], &[meter]);
}

/// Polls a unit at a time, and adds the whole search to `whole`.
fn finish<T>(unit: &mut Meter, whole: &mut Meter, mut poll: impl FnMut() -> Poll<T>) -> T {
    let mut this = Meter::default();
    loop {
        if let Poll::Ready(answer) = this.once(&mut poll) {
            unit.add_calls(&this);
            whole.add_as_one_call(&this);
            return answer;
        }
    }
}

type InSlices = fn(&Level<Floor32>, &WallSet<Floor32>, usize, &mut [Meter; 3]) -> Option<u64>;

/// The meters of a search in slices, once it has given the answers of the same search at once.
#[inline(never)]
fn on_floors(
    count: usize,
    in_slices: InSlices,
    at_once: fn(&Level<Floor32>, &WallSet<Floor32>, usize) -> Option<u64>,
) -> [Meter; 3] {
    let (mut meters, mut dice) = (Default::default(), Rand32::new(2));
    for (round, level) in floors(count).enumerate() {
        let walls = levels::walls(10, &mut dice);
        assert_eq!(in_slices(&level, &walls, round, &mut meters), at_once(&level, &walls, round));
    }
    meters
}

/// Measures the sliced searches on the terrain that `$terrain` makes of `$floor` and `$walls`.
macro_rules! sliced {
    ($name:literal, $count:literal, |$floor:ident, $walls:ident| $terrain:expr) => {
        sliced!(@ $name, $count, Search, "", |$floor, $walls| $terrain, |from, to, round, search, terrain| (from, to),
            search.poll(terrain, 1), terrain.steps(from, to));
        sliced!(@ $name, $count, NearestSearch, "", |$floor, $walls| $terrain, |from, to, round, search, terrain| (from),
            search.poll(terrain, &CORNERS, 1).map(|found| found.map(|found| found.steps)),
            terrain.nearest(from, CORNERS).map(|found| found.steps));
        sliced!(@ $name, $count, CostSearch, "", |$floor, $walls| $terrain, |from, to, round, search, terrain| (from, to),
            search.poll(terrain, &PRICES, 1), terrain.cheapest_path(from, to, &PRICES).map(|found| found.1));
        sliced!(@ $name, $count, CostSearch, ", prices for steps", |$floor, $walls| $terrain, |from, to, round, search, terrain| (from, to),
            search.poll(terrain, &SLOPES, 1), terrain.cheapest_path(from, to, &SLOPES).map(|found| found.1));
        sliced!(@ $name, $count, PlanSearch, "", |$floor, $walls| $terrain,
            |from, to, round, search, terrain| (Pose::new(from.hex(), dir!(E)), to, None, motion(round)), search.poll(terrain, 1),
            terrain.plan(Pose::new(from.hex(), dir!(E)), to, None, motion(round)).map(|plan| plan.cost()));
        sliced!(@ $name, 4, PlanSearch, ", `poll_over`", |$floor, $walls| $terrain,
            |from, to, round, search, terrain| (Pose::new(from.hex(), dir!(E)), to, None, motion(round)), search.poll_over(terrain, &PRICES, 1),
            terrain.plan_over(Pose::new(from.hex(), dir!(E)), to, None, motion(round), &PRICES).map(|plan| plan.cost()));
    };
    (@ $name:literal, $count:literal, $search:ident, $form:literal, |$floor:ident, $walls:ident| $terrain:expr,
        |$from:ident, $to:ident, $round:ident, $state:ident, $view:ident| ($($start:expr),*), $poll:expr, $expected:expr) => {{
        #[inline(never)]
        fn in_slices(level: &Level<Floor32>, $walls: &WallSet<Floor32>, $round: usize, meters: &mut [Meter; 3]) -> Option<u64> {
            let (Level { from: $from, to: $to, .. }, $floor) = (*level, Terrain::new(&level.open));
            let ($view, [unit, whole, other]) = ($terrain, meters);
            let mut $state = const { $search::<Floor32>::new() };
            other.once(|| $state.start($($start),*));
            let answer = finish(unit, whole, || $poll);
            other.once(|| $state.step_from($view, $from));
            answer.map(Into::into)
        }
        #[inline(never)]
        fn at_once(level: &Level<Floor32>, $walls: &WallSet<Floor32>, $round: usize) -> Option<u64> {
            let (Level { from: $from, to: $to, .. }, $floor) = (*level, Terrain::new(&level.open));
            let $view = $terrain;
            $expected.map(Into::into)
        }
        let [unit, whole, other] = on_floors($count, in_slices, at_once);
        println!(
            "| `{}`{} | {} | {} | {} | {} | {} | {} | {} |",
            stringify!($search), $form, $name, size_of::<$search<Floor32>>(), unit.worst(), other.worst(),
            unit.stack.max(other.stack), whole.instructions(), whole.worst()
        );
        assert!(unit.worst() <= 2000, "a unit of work passes 2,000 instructions");
    }};
}

/// One plan in four has lopsided costs, which fill the queue.
fn motion(round: usize) -> MotionCosts {
    if round % 4 == 3 { MotionCosts { step: 1, turn: 1000 } } else { COSTS }
}

/// Not inlined, so that its levels are off the stack before the sliced searches need it.
#[inline(never)]
fn in_one_call() {
    steps("`steps`, 24 or more apart", floors(32));
    steps("`steps`, corridor", [levels::corridor()].into_iter());
    steps(
        "`steps`, no way",
        floors(8).map(|level| Level {
            open: level.open - HexSet::from_iter(level.to.neighbors()),
            ..level
        }),
    );
    floods();
    alone(
        "`path`",
        |level| level.open.path(level.from, level.to),
        |level, path| {
            path.is_some_and(|path| {
                let steps =
                    floor_32::steps::<false>(&floor_32::open(&level.open), level.from, level.to);
                Some(path.len() as u32) == steps
                    && level.open.follow(level.from, path.directions()) == level.to
            })
        },
    );
    alone("`grow`", jobs::grow, |level, grown| {
        *grown == level.open.iter().flat_map(Tile::neighbors).chain(level.open).collect()
    });
    alone("`to_bytes`", jobs::to_bytes, |level, bytes| {
        Tile::all().all(|tile| {
            level.open.contains(tile) == (bytes[tile.index() / 8] >> (tile.index() % 8) & 1 != 0)
        })
    });
}

#[runtime::entry]
#[allow(unused_variables, reason = "each search uses only some of what `sliced!` names")]
fn main() -> ! {
    meter::start();
    meter::print_heading("A floor of 32 by 32");
    in_one_call();

    println!(
        "\n### Slices\n\n| search | terrain | state, B | worst unit | worst `start` or `step_from` | stack, B | whole search | its worst |"
    );
    println!("| --- | --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    sliced!("tiles", 32, |floor, walls| floor);
    sliced!("walls", 8, |floor, walls| floor.with_walls(walls));
    sliced!("walls and seams", 8, |floor, walls| floor.with_walls(walls).wrapping());
    process::exit(0)
}
