//! Plans for a fleet, checks its routes, and prints them. It prints the same on the host and on a
//! Cortex-M0, where it also tells what that took.
#![cfg_attr(target_os = "none", no_std, no_main)]

use baselines::Floor32;
use baselines::fleet::{self, AISLES, Errand, ROBOTS, Route, TICKS};
use hex_core::{StateSearch, Tile};
#[cfg(target_os = "none")]
use measure::meter::{self, Meter};
use oorandom::Rand32;
#[cfg(target_os = "none")]
use semihosting::{print, println};

const SEEDS: u64 = 16;

type Search = StateSearch<Floor32, 300>;
type Errands = [[Tile<Floor32>; 2]; ROBOTS];

/// Gives the most spots that a robot needed.
#[inline(never)]
fn plan_all(search: &mut Search, errands: &Errands, routes: &mut [Route; ROBOTS]) -> usize {
    let mut most: usize = 0;
    for (route, &[start, _]) in routes.iter_mut().zip(errands) {
        route.fill(start);
    }
    for (robot, &[_, goal]) in errands.iter().enumerate() {
        let left = fleet::cost_to_goal(errands, robot);
        routes[robot] = Errand::new(routes, robot, goal, &left).plan(search).unwrap().unwrap().0;
        most = most.max(search.len());
    }
    most
}

/// It goes by positions, and asks nothing of the code that planned.
fn check(errands: &Errands, routes: &[Route; ROBOTS]) {
    for (robot, route) in routes.iter().enumerate() {
        assert!([route[0], route[TICKS - 1]] == errands[robot], "a robot does not arrive");
        for tick in 1..TICKS {
            let (from, to) = (route[tick - 1], route[tick]);
            let is_exit = |way| from.hex().neighbor(way) == to.hex();
            assert!(
                from == to || fleet::OPEN.contains(to) && AISLES[from].exits.iter().any(is_exit)
            );
            for other in &routes[..robot] {
                assert!(other[tick] != to, "two robots share a tile");
                assert!([other[tick - 1], other[tick]] != [to, from], "two robots swap");
            }
        }
    }
}

/// `measure` runs each fleet's planning.
fn run(search: &mut Search, mut measure: impl FnMut(&mut dyn FnMut() -> usize) -> usize) {
    let mut routes: [Route; ROBOTS] = [[Tile::all().next().unwrap(); TICKS]; ROBOTS];
    for seed in 1..=SEEDS {
        let errands: Errands = fleet::errands(&mut Rand32::new(seed));
        let spots: usize = measure(&mut || plan_all(search, &errands, &mut routes));
        check(&errands, &routes);
        for route in &routes {
            print!("route of seed {seed}, in {spots} spots:");
            route.iter().for_each(|tile| print!(" {}", tile.index()));
            println!();
        }
    }
}

#[cfg(target_os = "none")]
#[runtime::entry]
fn main() -> ! {
    // The attribute makes this a `&mut`.
    static mut SEARCH: Search = Search::new();
    meter::start();
    let mut meter = Meter::default();
    run(SEARCH, |job| meter.once(&mut *job));
    println!(
        "\n### A fleet\n\n| job | mean | worst | state, B | stack, B |\n| --- | ---: | ---: | ---: | ---: |"
    );
    let (mean, worst, state) = (meter.instructions(), meter.worst(), size_of::<Search>());
    println!("| routes for eight robots | {mean} | {worst} | {state} | {} |", meter.stack);
    semihosting::process::exit(0)
}

#[cfg(not(target_os = "none"))]
fn main() {
    run(&mut Search::new(), |job| job());
}
