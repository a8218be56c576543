//! Jobs on a board and on a much larger one, whose time should grow as the tiles do.

use baselines::levels::{self, Level};
use hex_core::{Board, HexSet, MotionCosts, Pose, Tile, board, dir};

use crate::corridors::Radius26;
use crate::timing::{figure, time};

board!(Lane = rhombus(2000, 3));
board!(LongLane = rhombus(20_000, 3));
board!(Radius147 = hexagon(147));

/// Out along one row, and back along another.
fn plan<B: Board>(costs: MotionCosts) -> f64 {
    let level: Level<B> = levels::corridor();
    let plan = |level: &Level<B>| {
        level.open.plan(Pose::new(level.from.hex(), dir!(E)), level.to, None, costs)
    };
    assert_eq!(
        plan(&level).map(|plan| plan.path().len() as u32),
        level.open.steps(level.from, level.to)
    );
    time(&[level], plan)
}

/// The time to count them, and to hand out each as a set.
fn regions<B: Board>() -> [f64; 2] {
    let isolated = HexSet::from_fn(|tile: Tile<B>| (tile.hex().q - tile.hex().r) % 3 == 0);
    assert_eq!([isolated.regions().len(), isolated.regions().count()], [isolated.len(); 2]);
    [
        time(&[isolated], |set| set.regions().len()),
        time(&[isolated], |set| set.regions().for_each(|region| _ = std::hint::black_box(&region))),
    ]
}

pub fn print_table() {
    let row = |job: &str, tiles: f64, small: f64, large: f64| {
        println!(
            "| {job} | {} | {} | {tiles:.0} | {:.1} |",
            figure(small),
            figure(large),
            large / small
        );
    };
    println!("\n| job | smaller, µs | larger, µs | times the tiles | times the time |");
    println!("| --- | ---: | ---: | ---: | ---: |");
    for (step, turn) in [(0, 1), (1, 1000)] {
        let costs = MotionCosts { step, turn };
        row(
            &format!("`plan`, step {step} and turn {turn}"),
            10.0,
            plan::<Lane>(costs),
            plan::<LongLane>(costs),
        );
    }
    let (small, large) = (regions::<Radius26>(), regions::<Radius147>());
    let tiles = Radius147::LEN as f64 / Radius26::LEN as f64;
    row("counting `regions`", tiles, small[0], large[0]);
    row("listing `regions`", tiles, small[1], large[1]);
}
