//! Prints the stack of each search on 32 by 32, with its answer. It is built optimized and not.
#![no_std]
#![no_main]

use core::hint::black_box;

use baselines::Floor32;
use baselines::levels::{self, Level};
use hex_core::{HexSet, Pose, Terrain, dir};
use measure::jobs::COSTS;
use measure::meter::{self, Meter};
use oorandom::Rand32;
use semihosting::{println, process};

macro_rules! stacks {
    ($floor:ident: $($search:ident($($argument:expr),*);)*) => {$(
        let mut meter = Meter::default();
        meter.once(|| _ = black_box(&black_box($floor).$search($($argument),*)));
        println!("{} {}", stringify!($search), meter.stack);
    )*};
}

#[runtime::entry]
fn main() -> ! {
    meter::start();
    let dice = &mut Rand32::new(1);
    let (Level { open, from, to }, costs) =
        (levels::far_apart::<Floor32>(24, dice), levels::costs(5, dice));
    let (floor, pose) = (Terrain::new(&open), Pose::new(from.hex(), dir!(E)));
    let (starts, goals) = (HexSet::from(from), HexSet::from(to));
    stacks! { floor:
        flood(from);
        flood_all(starts);
        within(from, 8);
        connects(starts, goals);
        territories(starts, goals);
        regions();
        chokepoints();
        neighbor_counts(starts);
        field_of_view(from, 8);
        steps(from, to);
        path(from, to);
        nearest(from, goals);
        approach(from, to);
        straightest_path(from, to);
        distances(starts);
        flow(goals);
        cheapest_path(from, to, &costs);
        cheapest_path_by(from, to, |step| Some(costs[step.to]));
        cheapest_nearest(from, goals, &costs);
        reach(from, 15, &costs);
        reach_by(from, 15, |step| Some(costs[step.to]));
        within_cost(from, 15, &costs);
        cost_field(starts, &costs);
        cost_field_to(goals, &costs);
        cheapest_flow(goals, &costs);
        plan(pose, to, None, COSTS);
        plan_over(pose, to, None, COSTS, &costs);
    }
    process::exit(0)
}
