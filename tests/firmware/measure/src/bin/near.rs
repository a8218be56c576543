//! Prints the instructions of questions whose goal is one or four steps away, on two boards.
#![no_std]
#![no_main]

use core::hint::black_box;
use core::task::Poll;

use baselines::levels::{self, Level};
use baselines::{Floor32, near};
use hex_core::{Board, HexMap, HexSet, NearestSearch, Search, Terrain, Tile, board};
use hex_core::{Nearest, Path, Reach};
use measure::meter::{self, Meter};
use oorandom::Rand32;
use semihosting::{println, process};

board!(Floor64 = rectangle(64, 64));

const LEVELS: usize = 8;
const QUESTIONS: usize = 8;

struct Question<'a, B: Board> {
    level: Level<B>,
    targets: HexSet<B>,
    costs: &'a HexMap<B, u16>,
    steps: u32,
}

/// The mean instructions of `ask`, which tells whether its answer was right.
#[inline(never)]
fn mean<B: Board>(steps: u32, ask: fn(&mut Meter, &Question<B>) -> bool) -> u64 {
    let (mut meter, mut dice) = (Meter::default(), Rand32::new(1));
    for _ in 0..LEVELS {
        let (open, costs) = (levels::scattered::<B>(&mut dice), &levels::costs(5, &mut dice));
        let mut pick =
            |set: HexSet<B>| set.nth(dice.rand_range(0..set.len().max(1) as u32) as usize);
        let ends = core::iter::repeat_with(|| {
            let from: Tile<B> = pick(open)?;
            Some((from, pick(open.within(from, steps) - open.within(from, steps - 1))?))
        });
        for (from, to) in ends.flatten().take(QUESTIONS) {
            let level = Level { open, from, to };
            assert!(ask(&mut meter, &Question { level, targets: to.into(), costs, steps }));
        }
    }
    meter.instructions()
}

/// A row of the table, which fails if the larger board takes over twice as long.
macro_rules! row {
    ($name:literal, |$floor:ident, $from:ident, $to:ident, $question:ident| $(with $search:ident = $new:expr;)? => $ask:expr, $is_right:expr) => {{
        #[allow(unused_variables, reason = "each search uses only some of these")]
        fn ask<B: Board>(meter: &mut Meter, $question: &Question<B>) -> bool {
            $(let mut $search = $new;)?
            meter.count(|| {
                let Level { open, from: $from, to: $to } = &black_box($question).level;
                let ($floor, $from, $to) = (Terrain::new(open), *$from, *$to);
                $is_right(black_box(&$ask))
            })
        }
        let small = [1, 4].map(|steps| mean::<Floor32>(steps, ask));
        let large = [1, 4].map(|steps| mean::<Floor64>(steps, ask));
        println!("| {} | {} | {} | {} | {} |", $name, small[0], small[1], large[0], large[1]);
        assert!((0..2).all(|far| large[far] <= 2 * small[far]), "64 by 64 takes over twice as long");
    }};
}

fn finish<T>(mut poll: impl FnMut() -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(answer) = poll() {
            return answer;
        }
    }
}

fn by_hand(meter: &mut Meter, Question { level, steps, .. }: &Question<Floor32>) -> bool {
    let (mut grid, from, to) = (near::Grid::new(&level.open), level.from.into(), level.to.into());
    meter.count(|| grid.steps(from, to)) == Some(*steps) && grid.steps(to, from) == Some(*steps)
}

#[runtime::entry]
fn main() -> ! {
    meter::start();
    println!("\n### Near goals\n");
    println!("| search | one step | four steps | one, on 64 by 64 | four, on 64 by 64 |");
    println!("| --- | ---: | ---: | ---: | ---: |");
    println!("| BFS by hand | {} | {} | | |", mean(1, by_hand), mean(4, by_hand));
    row!("`steps`", |floor, from, to, q| => floor.steps(from, to), |steps: &_| *steps == Some(q.steps));
    row!("`path`", |floor, from, to, q| => floor.path(from, to),
        |path: &Option<Path<B>>| path.as_ref().is_some_and(|path| path.len() == q.steps as usize));
    row!("`nearest`", |floor, from, to, q| => floor.nearest(from, q.targets),
        |found: &Option<Nearest<B>>| found.is_some_and(|found| found.tile == to));
    row!("`Search`", |floor, from, to, q| with search = Search::<B>::new(); => {
        search.start(from, to);
        finish(|| search.poll(floor, 1))
    }, |steps: &_| *steps == Some(q.steps));
    row!("`NearestSearch`", |floor, from, to, q| with search = NearestSearch::<B>::new(); => {
        search.start(from);
        finish(|| search.poll(floor, &q.targets, 1))
    }, |found: &Option<Nearest<B>>| found.is_some_and(|found| found.tile == to));
    row!("`cheapest_path`", |floor, from, to, q| => floor.cheapest_path(from, to, q.costs), Option::is_some);
    row!("`reach`", |floor, from, to, q| => floor.reach(from, 2 * q.steps, q.costs),
        |reach: &Reach<B>| reach.at(from) == Some(0));
    process::exit(0)
}
