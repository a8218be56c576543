//! Gliński's chess on `HexSet` and on a bare `u128`, in instructions.

mod bare;

use std::hint::black_box;

use chess::Side;
use oorandom::Rand32;

use crate::instructions::{collect, counted_calls};

const FROM_THE_OPENING: [u64; 4] = [51, 2586, 137_858, 7_282_418];

/// How many seeded moves are played before the count.
const PLAYED: [u32; 4] = [0, 20, 60, 120];
const DEPTH: u32 = 3;

/// The count of move sequences after `$played` seeded moves, as a function of their length.
macro_rules! game {
    ($engine:ident, $played:expr) => {{
        let mut position = $engine::Position::new(&$engine::OPENING, Side::White);
        let mut random = Rand32::new(1);
        for _ in 0..$played {
            let mut next = Vec::new();
            position.for_each_move(|_, after| next.push(*after));
            position = next[random.rand_range(0..next.len() as u32) as usize];
        }
        Box::new(move |depth| black_box(&position).perft(depth))
    }};
}

fn perft(engine: &str, played: u32) -> Box<dyn Fn(u32) -> u64> {
    if engine == "u128" { game!(bare, played) } else { game!(chess, played) }
}

pub fn print_table() {
    let engines = ["HexSet", "u128"];
    for engine in engines {
        assert_eq!([1, 2, 3, 4].map(perft(engine, 0)), FROM_THE_OPENING, "{engine}");
    }
    println!("| after moves | sequences of {DEPTH} | `HexSet`, each | `u128`, each | ratio |");
    println!("| ---: | ---: | ---: | ---: | ---: |");
    for played in PLAYED {
        let [sequences, expected] = engines.map(|engine| perft(engine, played)(DEPTH));
        assert_eq!(sequences, expected, "after {played} moves");
        let [ours, bare] = engines
            .map(|engine| collect(["perft", engine, &played.to_string()]) / sequences as f64);
        println!("| {played} | {sequences} | {ours:.1} | {bare:.1} | {:.3} |", ours / bare);
    }
}

pub fn run_counted(engine: &str, played: &str) {
    let perft = perft(engine, played.parse().unwrap());
    counted_calls(&|_| _ = black_box(perft(DEPTH)));
}
