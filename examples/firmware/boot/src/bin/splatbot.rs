//! Plays a match for each of twenty seeds, and prints what the host prints.
#![no_std]
#![no_main]

use semihosting::{println, process};
use splatbot::Match;

#[runtime::entry]
fn main() -> ! {
    for seed in 1..=20 {
        let mut played: Match = Match::standard(seed);
        while played.advance() {}
        println!("{}", played.game);
    }
    process::exit(0)
}
