//! Jobs on a board and on a much larger one, whose time should grow as the tiles do.

use baselines::levels::{self, Level};
use hex_core::{Board, HexMap, HexSet, MotionCosts, Path, Pose, Terrain, Tile, board, dir};
use oorandom::Rand32;

use crate::corridors::Radius26;
use crate::timing::{Job, figure, job, race};

board!(Lane = rhombus(2000, 3));
board!(LongLane = rhombus(20_000, 3));
board!(Square = rectangle(64, 64));
board!(LargeSquare = rectangle(202, 203));
board!(Radius147 = hexagon(147));

/// Out along one row, and back along another.
fn plan<B: Board>(level: &[Level<B>; 1], costs: MotionCosts) -> Job<'_> {
    let plan = move |level: &Level<B>| {
        level.open.plan(Pose::new(level.from.hex(), dir!(E)), level.to, None, costs)
    };
    let [Level { open, from, to }] = level;
    assert_eq!(plan(&level[0]).map(|plan| plan.path().len() as u32), open.steps(*from, *to));
    job(level, plan)
}

type Winding<B> = [(HexSet<B>, Path<B>, HexMap<B, u16>); 1];

fn winding<B: Board>() -> Winding<B> {
    let Level { open, from, to } = levels::corridor::<B>();
    [(open, open.path(from, to).unwrap(), levels::costs(5, &mut Rand32::new(1)))]
}

fn legs<B: Board>(level: &Winding<B>) -> Job<'_> {
    job(level, |(open, path, costs)| {
        Terrain::new(open).waypoints_over(path, costs).unwrap().count()
    })
}

/// As many regions as a board can have.
fn isolated<B: Board>() -> [HexSet<B>; 1] {
    let set = HexSet::from_fn(|tile: Tile<B>| (tile.hex().q - tile.hex().r) % 3 == 0);
    assert_eq!([set.regions().len(), set.regions().count()], [set.len(); 2]);
    [set]
}

fn count<B: Board>(set: &[HexSet<B>]) -> Job<'_> {
    job(set, |set| set.regions().len())
}

fn list<B: Board>(set: &[HexSet<B>]) -> Job<'_> {
    job(set, |set| set.regions().for_each(|region| _ = std::hint::black_box(&region)))
}

/// From corner to corner, so that nearly every tile is settled. Either size gets as many tiles in
/// all, since a processor learns the branches of one small level.
fn priced<B: Board>(dearest: u16) -> Vec<(Level<B>, HexMap<B, u16>)> {
    let dice = &mut Rand32::new(1);
    let level = || {
        let open = levels::scattered::<B>(dice);
        let (from, to) = (open.first().unwrap(), open.last().unwrap());
        open.steps(from, to).map(|_| (Level { open, from, to }, levels::costs(dearest, dice)))
    };
    std::iter::repeat_with(level).flatten().take(200_000 / B::LEN).collect()
}

/// A row for `$call`, on levels with costs up to `$dearest`.
macro_rules! on_squares {
    ($title:expr, $dearest:expr, |$level:ident, $costs:pat_param| $call:expr) => {
        let (small, large) = (priced::<Square>($dearest), priced::<LargeSquare>($dearest));
        print_row(
            $title,
            10.0,
            [job(&small, |($level, $costs)| $call), job(&large, |($level, $costs)| $call)],
        );
    };
}

pub fn print_row(title: &str, tiles: f64, jobs: [Job<'_>; 2]) {
    let [small, large] = race(jobs);
    println!(
        "| {title} | {} | {} | {tiles:.0} | {:.1} |",
        figure(small),
        figure(large),
        large / small
    );
}

pub fn print_table() {
    println!("\n| job | smaller, µs | larger, µs | times the tiles | times the time |");
    println!("| --- | ---: | ---: | ---: | ---: |");
    let (short, long) = ([levels::corridor::<Lane>()], [levels::corridor::<LongLane>()]);
    for (step, turn) in [(0, 1), (1, 1000)] {
        let (title, costs) =
            (format!("`plan`, step {step} and turn {turn}"), MotionCosts { step, turn });
        print_row(&title, 10.0, [plan(&short, costs), plan(&long, costs)]);
    }
    for dearest in [5, 1000, 65_535] {
        on_squares!(&format!("`cheapest_path`, costs 1 to {dearest}"), dearest, |level, costs| {
            level.open.cheapest_path(level.from, level.to, costs)
        });
    }
    on_squares!("`chokepoints`", 1, |level, _| Terrain::new(&level.open).chokepoints());
    let (small, large) = (winding::<Square>(), winding::<LargeSquare>());
    print_row("`waypoints_over`, a winding path", 10.0, [legs(&small), legs(&large)]);
    on_squares!("`outlines`", 1, |level, _| level.open.outlines().flatten().count());
    let (small, large) = (isolated::<Radius26>(), isolated::<Radius147>());
    let tiles = Radius147::LEN as f64 / Radius26::LEN as f64;
    print_row("counting `regions`", tiles, [count(&small), count(&large)]);
    print_row("listing `regions`", tiles, [list(&small), list(&large)]);
}
