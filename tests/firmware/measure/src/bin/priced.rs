//! Prints the instructions and stack of the searches that take costs, beside one written by hand.
#![no_std]
#![no_main]

use core::hint::black_box;

use baselines::buckets::{floor_32, floor_32_dear, radius_8};
use baselines::levels::{self, Level, costs};
use baselines::{Floor32, Radius8, priced_a_star};
use hex_core::{Board, HexDirection, HexMap, Tile};
use measure::jobs;
use measure::meter::{self, Meter, print_rows};
use oorandom::Rand32;
use semihosting::process;

const LEVELS: usize = 32;
const CODES: [&str; 2] = ["hex-core", "by hand"];

type Peer<B> = fn(&mut Meter, &Level<B>, &HexMap<B, u16>) -> Option<u32>;

/// The cost that the search in `$module` finds. Making its grid is not counted.
macro_rules! by_hand {
    ($module:ident) => {
        |meter, level, costs| {
            let grid = $module::grid(&level.open, costs);
            let (from, to) = ($module::cell(level.from), $module::cell(level.to));
            meter.run(|| $module::cost(&grid, from, to))
        }
    };
}

#[inline(never)]
fn paths<B: Board>(
    job: &str,
    ground: fn(&mut Rand32) -> HexMap<B, u16>,
    level: fn(&mut Rand32) -> Level<B>,
    peers: &[(&str, Peer<B>)],
) {
    let (mut meters, mut dice): ([Meter; 3], _) = (Default::default(), Rand32::new(1));
    for _ in 0..LEVELS {
        let (level, costs) = (level(&mut dice), ground(&mut dice));
        let cost = meters[0]
            .once(|| black_box(&jobs::cheapest(&level, &costs)).as_ref().map(|found| found.1));
        for ((_, peer), meter) in peers.iter().zip(&mut meters[1..]) {
            assert_eq!(black_box(peer)(meter, &level, &costs), cost);
        }
    }
    print_rows(job, &CODES[..1], &meters);
    for (index, (code, _)) in peers.iter().enumerate() {
        print_rows(job, &[code], &meters[1 + index..]);
    }
}

#[inline(never)]
fn fields() {
    let (mut meters, mut dice): ([Meter; 2], _) = (Default::default(), Rand32::new(1));
    for _ in 0..LEVELS {
        let (level, costs) = (levels::across(&mut dice), costs(5, &mut dice));
        let (grid, from) = (radius_8::grid(&level.open, &costs), radius_8::cell(level.from));
        let ours = meters[0].run(|| jobs::cost_field(&level, &costs));
        let theirs = meters[1].run(|| radius_8::field(&grid, from));
        assert!(Tile::all().all(|t| ours.at(t).unwrap_or(u32::MAX) == theirs[radius_8::cell(t)]));
    }
    print_rows("`cost_field`, radius 8, costs 1 to 5", &CODES, &meters);
}

/// The searches that the one by hand cannot do.
#[inline(never)]
fn others() {
    let (mut meters, mut dice): ([Meter; 5], _) = (Default::default(), Rand32::new(1));
    for _ in 0..LEVELS {
        let (level, costs) = (levels::across::<Radius8>(&mut dice), costs(5, &mut dice));
        let by_step =
            HexMap::from_fn(|tile| HexDirection::ALL.map(|way| Some(costs[tile.neighbor(way)?])));
        let found = jobs::cheapest(&level, &costs);
        assert!(meters[0].run(|| jobs::cheapest_steps(&level, &by_step)) == found);
        assert!(meters[1].run(|| jobs::cheapest_by(&level, &costs)) == found);
        let (path, cost) = found.unwrap();
        let reach = meters[2].run(|| jobs::reach(&level, &costs));
        assert!(reach.at(path.tiles().next().unwrap()).is_some());
        assert!(meters[3].run(|| jobs::cheapest_flow(&level, &costs))[level.from].is_some());
        assert!(meters[4].run(|| jobs::plan_over(&level, &costs)).unwrap().cost() > cost.into());
    }
    let jobs = [
        "`cheapest_path`, prices for steps",
        "`cheapest_path_by`",
        "`reach`, a budget of 15",
        "`cheapest_flow`",
        "`plan_over`",
    ];
    for (job, meter) in jobs.into_iter().zip(meters) {
        print_rows(job, &CODES, &[meter]);
    }
}

/// The goal of `approach` is blocked.
#[inline(never)]
fn ways() {
    let (mut meters, mut dice): ([Meter; 3], _) = (Default::default(), Rand32::new(1));
    for _ in 0..LEVELS {
        let level = levels::across::<Radius8>(&mut dice);
        let taken = Level { open: level.open.without(level.to), ..level };
        let near = meters[0].run(|| jobs::approach(&taken)).tiles().last().unwrap();
        assert!(near.hex().distance(level.to.hex()) == 1);
        let path = meters[1].run(|| jobs::straightest_path(&level)).unwrap();
        assert!(Some(path.len() as u32) == jobs::steps(&level));
        assert!(meters[2].run(|| jobs::last_waypoint(&level.open, &path)) == Some(level.to));
    }
    for (job, meter) in ["`approach`", "`straightest_path`", "`waypoints`"].into_iter().zip(meters)
    {
        print_rows(job, &CODES, &[meter]);
    }
}

#[runtime::entry]
fn main() -> ! {
    meter::start();
    meter::print_heading("Prices");
    let far = |dice: &mut Rand32| levels::far_apart::<Floor32>(24, dice);
    let both: [(&str, Peer<Floor32>); 2] =
        [("by hand", by_hand!(floor_32)), ("A* by hand", by_hand!(priced_a_star))];
    paths("`cheapest_path`, 32 by 32, costs 1 to 5", |dice| costs(5, dice), far, &both);
    paths("`cheapest_path`, 32 by 32, costs 1 with patches of 4", levels::patches, far, &both);
    paths("`cheapest_path`, 32 by 32, costs 1", |_| HexMap::filled(1), far, &both);
    paths(
        "`cheapest_path`, 32 by 32, costs 1 to 1,000",
        |dice| costs(1000, dice),
        far,
        &[("by hand", by_hand!(floor_32_dear))],
    );
    paths::<Radius8>(
        "`cheapest_path`, radius 8, costs 1 to 5",
        |dice| costs(5, dice),
        levels::across,
        &[("by hand", by_hand!(radius_8))],
    );
    fields();
    others();
    ways();
    process::exit(0)
}
