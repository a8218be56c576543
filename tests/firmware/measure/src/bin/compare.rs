//! Prints the instructions and stack of each job, beside its baselines, with answers checked equal.
#![no_std]
#![no_main]

use baselines::Radius8;
use baselines::levels::{self, Level};
use baselines::table_a_star::radius_8_steps;
use baselines::table_bfs::radius_8;
use hex_core::{Point, Tile, WallSet};
use measure::meter::{self, Meter, print_rows};
use measure::{jobs, peers};
use oorandom::Rand32;
use semihosting::process;

const LEVELS: usize = 32;

#[inline(never)]
fn steps(job: &str, mut next_level: impl FnMut() -> Level<Radius8>) {
    let mut meters: [Meter; 4] = Default::default();
    for _ in 0..LEVELS {
        let level: Level<Radius8> = next_level();
        let (table, grid) = (radius_8::open(&level.open), peers::open_grid(&level.open));
        let (from, to) = (peers::hex(level.from), peers::hex(level.to));
        let steps: Option<u32> = meters[0].run(|| jobs::steps(&level));
        assert_eq!(meters[1].run(|| radius_8::steps::<false>(&table, level.from, level.to)), steps);
        assert_eq!(meters[2].run(|| radius_8_steps(&table, level.from, level.to)), steps);
        assert_eq!(meters[3].run(|| peers::steps(&grid, from, to)), steps);
    }
    print_rows(job, &["hex-core", "table BFS", "table A*", "hexal + heapless"], &meters);
}

#[inline(never)]
fn floods(job: &str, mut next_level: impl FnMut() -> Level<Radius8>) {
    let mut meters: [Meter; 2] = Default::default();
    for _ in 0..LEVELS {
        let level = next_level();
        let (table, reached) = (radius_8::open(&level.open), meters[0].run(|| jobs::flood(&level)));
        let unreached = meters[1].run(|| radius_8::flood::<false>(&table, level.from));
        assert!(unreached == radius_8::open(&(level.open - reached)));
    }
    print_rows(job, &["hex-core", "table BFS"], &meters);
}

#[inline(never)]
fn plans(job: &str, mut next_level: impl FnMut() -> Level<Radius8>) {
    let mut meters: [Meter; 2] = Default::default();
    for _ in 0..LEVELS {
        let level: Level<Radius8> = next_level();
        let (grid, from, to) =
            (peers::open_grid(&level.open), peers::hex(level.from), peers::hex(level.to));
        let cost: Option<u64> = meters[0].run(|| jobs::plan(&level)).map(|plan| plan.cost());
        assert_eq!(meters[1].run(|| peers::plan_cost(&grid, from, to)), cost);
    }
    print_rows(job, &["hex-core", "hexal + heapless"], &meters);
}

#[inline(never)]
fn fields(dice: &mut Rand32) {
    let mut meters: [Meter; 2] = Default::default();
    let (from, _) = levels::far_corners();
    for _ in 0..LEVELS {
        let walls: WallSet<Radius8> = levels::walled(dice);
        let exits: peers::Grid<u8> = peers::exit_grid(&walls);
        let ours = meters[0].run(|| jobs::distances(&walls, from));
        let theirs: peers::Grid<u8> =
            meters[1].run(|| peers::distances(&exits, peers::hex(from))).unwrap();
        for tile in Tile::all() {
            assert_eq!(
                ours.at(tile).unwrap_or(peers::UNREACHED.into()),
                theirs[peers::cell(peers::hex(tile))].into()
            );
        }
    }
    print_rows("`distances`, 30% of edges walled", &["hex-core", "hexal + heapless"], &meters);
}

#[inline(never)]
fn points(dice: &mut Rand32) {
    let mut meters: [Meter; 2] = Default::default();
    for _ in 0..LEVELS {
        let [x, y]: [i32; 2] = core::array::from_fn(|_| dice.rand_range(0..5000) as i32 - 2500);
        let ours = meters[0].run(|| jobs::locate(Point::new(x, y)));
        assert_eq!(Some(meters[1].run(|| peers::locate(Point::new(x, y)))), ours.map(Into::into));
    }
    print_rows("millimeters to tile", &["hex-core", "`f32`"], &meters);
}

#[inline(never)]
fn alone<T>(job: &str, search: fn(&Level<Radius8>) -> T) {
    let (mut meter, mut dice): (Meter, Rand32) = (Meter::default(), Rand32::new(1));
    for _ in 0..LEVELS {
        let level: Level<Radius8> = levels::across(&mut dice);
        meter.run(|| search(&level));
    }
    print_rows(job, &["hex-core"], &[meter]);
}

#[runtime::entry]
fn main() -> ! {
    meter::start();
    meter::print_heading("Radius 8");
    let dice: &mut Rand32 = &mut Rand32::new(1);
    steps("`steps`, 16 off", || levels::apart(16, dice));
    steps("`steps`, 3 off", || levels::apart(3, dice));
    steps("`steps`, corridor", levels::corridor);
    steps("`steps`, corridor across the rows", levels::corridor_across);
    plans("`plan` across the board", || levels::across(dice));
    plans("`plan`, corridor", levels::corridor);
    fields(dice);
    points(dice);
    let mut dice = Rand32::new(1);
    floods("`flood`", || levels::across(&mut dice));
    floods("`flood`, corridor", levels::corridor);
    floods("`flood`, corridor across the rows", levels::corridor_across);
    alone("`path` across the board", jobs::path);
    alone("`field_of_view`", jobs::view);
    process::exit(0)
}
