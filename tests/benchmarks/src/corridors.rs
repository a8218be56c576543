//! The worst case for a bitboard: one winding corridor, whose frontier is a single tile.

use baselines::levels::{self, Level};
use baselines::table_bfs;
use baselines::table_bfs::radius_8;

use crate::timing::{figure, job, race};

hex_core::board!(pub Radius26 = hexagon(26));
table_bfs!(radius_26, super::Radius26, u16);
table_bfs!(radius_64, crate::searches::Radius64, u16);

macro_rules! print_row {
    ($radius:literal, $table:ident) => {{
        let level: Level<$table::Board> = levels::corridor();
        let (Level { from, to, .. }, open) = (level, [$table::open(&level.open)]);
        let steps: Option<u32> = level.open.steps(from, to);
        assert_eq!(
            [$table::steps::<true>(&open[0], from, to), $table::steps::<false>(&open[0], from, to)],
            [steps; 2]
        );
        assert!($table::flood::<false>(&open[0], from).iter().all(|unseen: &u8| *unseen == 0));
        let level = [level];
        let [branchless, branching, flooding, ours @ ..] = race([
            job(&open, |open| $table::steps::<true>(open, from, to)),
            job(&open, |open| $table::steps::<false>(open, from, to)),
            job(&open, |open| $table::flood::<false>(open, from)),
            job(&level, |level| level.open.steps(level.from, level.to)),
            job(&level, |level| level.open.flood(level.from)),
            job(&level, |level| level.open.distances(level.from.into())),
            job(&level, |level| level.open.path(level.from, level.to)),
        ]);
        let table = branchless.min(branching).min(flooding);
        let cells: [String; 4] =
            ours.map(|ours: f64| format!("{} ({:.1}x)", figure(ours), ours / table));
        println!(
            "| {} | {} | {} | {} |",
            $radius,
            steps.unwrap(),
            figure(table),
            cells.join(" | ")
        );
    }};
}

pub fn print_table() {
    println!(
        "\n| corridor's radius | steps | table BFS, µs | `steps` | `flood` | `distances` | `path` |"
    );
    println!("| ---: | ---: | ---: | ---: | ---: | ---: | ---: |");
    print_row!(8, radius_8);
    print_row!(26, radius_26);
    print_row!(64, radius_64);
}
