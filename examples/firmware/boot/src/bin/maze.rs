//! Explores a maze for each of twenty seeds, and prints the host's last line.
#![no_std]
#![no_main]

use maze::Run;
use semihosting::{println, process};

#[runtime::entry]
fn main() -> ! {
    for seed in 1..=20 {
        let mut run: Run = Run::new(seed);
        while run.advance() {}
        println!("{run}");
    }
    process::exit(0)
}
