//! Prints the instructions and stack of `StateSearch`, and of the searches that a fleet needs.
#![no_std]
#![no_main]

use core::hint::black_box;

use baselines::levels::{self, Level, costs};
use baselines::{Floor32, Radius8, steps_and_turns};
use hex_core::{Board, DirectionSet, HexMap, OneWay, PlanSearch, Pose, Spot, Terrain, dir};
use measure::jobs::{self, COSTS, Turning};
use measure::meter::{self, Meter, print_rows};
use oorandom::Rand32;
use semihosting::{println, process};

const LEVELS: usize = 32;

/// Not inlined, so that its room is not on the stack together with the plan's.
#[inline(never)]
fn by_moves(meter: &mut Meter, level: &Level<Radius8>) -> Option<u32> {
    let mut search = const { Turning::new() };
    meter.once(|| jobs::steps_and_turns(&mut search, level))
}

#[inline(never)]
fn against_plan() {
    let (mut meters, mut dice): ([Meter; 2], _) = (Default::default(), Rand32::new(1));
    for _ in 0..LEVELS {
        let level: Level<Radius8> = levels::apart(16, &mut dice);
        let cost =
            meters[1].once(|| black_box(&jobs::plan(&level)).as_ref().map(|plan| plan.cost()));
        assert!(by_moves(&mut meters[0], &level).map(u64::from) == cost);
    }
    print_rows("steps and turns, radius 8", &["`StateSearch`", "`plan`"], &meters);
}

/// The same search with each call measured. With `dear` prices, spots go through the far buckets.
#[inline(never)]
fn calls(prices: &str, dear: bool) {
    let (mut meters, mut dice): ([Meter; 3], _) = (Default::default(), Rand32::new(1));
    let (mut search, [start, settle, offer]) = (const { Turning::new() }, &mut meters);
    for _ in 0..LEVELS / 2 {
        let level: Level<Radius8> = levels::apart(16, &mut dice);
        start.once(|| search.start(Spot::new(black_box(level.from))));
        // A search that runs out of room has made the longest chains and buckets that it can.
        while let Ok(Some((here, _))) = settle.once(|| black_box(&mut search).settle()) {
            if here.tile == level.to {
                break;
            }
            let ahead = Terrain::new(&level.open).neighbor(here.tile, here.facing);
            let turns = [1, -1].map(|by| (Spot { facing: here.facing + by, ..here }, 3));
            for (next, price) in
                turns.into_iter().chain(ahead.map(|tile| (Spot { tile, ..here }, 2)))
            {
                let left: u32 = steps_and_turns::left(&level, next);
                let (price, left) = if dear {
                    (dice.rand_u32() as u16, dice.rand_u32() >> 15)
                } else {
                    (price, left)
                };
                offer.once(|| black_box(&mut search).offer_toward(next, price, left));
            }
        }
    }
    for (call, meter) in ["`start`", "`settle`", "`offer_toward`"].into_iter().zip(meters) {
        println!(
            "| {call}{prices} | `StateSearch` | {} | {} | {} |",
            meter.instructions(),
            meter.worst(),
            meter.stack
        );
    }
}

#[inline(never)]
fn unguided<B: Board>(level: &Level<B>, costs: &HexMap<B, u16>) -> Option<u64> {
    let mut search: PlanSearch<B> = PlanSearch::new();
    search.start(Pose::new(level.from.hex(), dir!(E)), level.to, None, COSTS);
    loop {
        if let core::task::Poll::Ready(cost) =
            search.poll_over(Terrain::new(&level.open), costs, u32::MAX)
        {
            return cost;
        }
    }
}

#[inline(never)]
fn plans_over<B: Board>(job: &str, level: fn(&mut Rand32) -> Level<B>) {
    let (mut meters, mut dice): ([Meter; 2], _) = (Default::default(), Rand32::new(1));
    for _ in 0..LEVELS {
        let (level, costs) = (level(&mut dice), costs(5, &mut dice));
        let cost = meters[0]
            .once(|| black_box(&jobs::plan_over(&level, &costs)).as_ref().map(|plan| plan.cost()));
        assert!(meters[1].once(|| unguided(&level, &costs)) == cost);
    }
    print_rows(job, &["hex-core", "`poll_over`, which has no guide"], &meters);
}

#[inline(never)]
fn one_way() {
    let (mut meters, mut dice): ([Meter; 2], _) = (Default::default(), Rand32::new(1));
    for _ in 0..LEVELS {
        let (level, costs) = (levels::apart::<Radius8>(16, &mut dice), costs(5, &mut dice));
        let aisles = costs.map(|cost| OneWay { cost: cost as u8, exits: DirectionSet::ALL });
        let found = meters[0].run(|| jobs::cheapest(&level, &aisles));
        assert!(meters[1].run(|| jobs::cheapest(&level, &costs)) == found);
    }
    print_rows("`cheapest_path`, radius 8", &["`OneWay`, with every exit open", "`u16`"], &meters);
}

#[runtime::entry]
fn main() -> ! {
    meter::start();
    meter::print_heading("Moves and plans");
    against_plan();
    calls("", false);
    calls(", random prices and estimates", true);
    plans_over::<Radius8>("`plan_over`, radius 8", |dice| levels::apart(16, dice));
    plans_over::<Floor32>("`plan_over`, 32 by 32", |dice| levels::far_apart(24, dice));
    one_way();
    process::exit(0)
}
