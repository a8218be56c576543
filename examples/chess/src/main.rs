//! Counts the sequences of legal moves from the opening, under each first move.

use std::process::ExitCode;

use chess::{OPENING, Position, Side, name};

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let depth = match &arguments[..] {
        [] => Some(3),
        [depth] => depth.parse().ok().filter(|depth| (1..=7).contains(depth)),
        _ => None,
    };
    let Some(depth) = depth else {
        eprintln!("usage: chess [DEPTH], where DEPTH is from 1 to 7 moves, or 3 if left out");
        return ExitCode::from(2);
    };
    let mut total = 0;
    Position::new(&OPENING, Side::White).for_each_move(|play, next| {
        let ((a, b), (c, d), count) = (name(play.from), name(play.to), next.perft(depth - 1));
        println!("{:?} {a}{b}-{c}{d}: {count}", play.piece);
        total += count;
    });
    println!("{total} in all");
    ExitCode::SUCCESS
}
