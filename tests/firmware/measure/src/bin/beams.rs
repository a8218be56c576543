//! Prints the instructions and stack of a range sensor's reading.
#![no_std]
#![no_main]

use core::hint::black_box;

use hex_core::{Layout, Point};
use measure::meter::{self, Meter};
use oorandom::Rand32;
use semihosting::{println, process};

const FLOOR: Layout = Layout::new(150).with_y_up();
const READINGS: u32 = 200;

#[runtime::entry]
fn main() -> ! {
    meter::start();
    let mut dice = Rand32::new(1);
    let [mut ahead, mut start, mut beam, mut line] = [(); 4].map(|()| Meter::default());
    let mut tiles = 0;
    for _ in 0..READINGS {
        let [x, y, degrees] = [4800, 4800, 360].map(|end| dice.rand_range(0..end) as i32);
        let bot = Point::new(x, y);
        let hit = ahead.run(|| FLOOR.ahead(black_box(bot), black_box(degrees), black_box(1500)));
        let ends = || black_box((bot, hit.unwrap()));
        tiles += start.run(|| FLOOR.beam(ends().0, ends().1)).unwrap().len();
        beam.run(|| {
            let (bot, hit) = ends();
            FLOOR.beam(bot, hit).unwrap().for_each(|hex| _ = black_box(hex));
        });
        line.run(|| {
            let (bot, hit) = ends();
            let line = FLOOR.to_hex(bot).unwrap().line_to(FLOOR.to_hex(hit).unwrap());
            line.for_each(|hex| _ = black_box(hex));
        });
    }
    println!("### Beams\n\n| job | instructions | stack, B |\n| --- | ---: | ---: |");
    for (job, meter) in [
        ("`ahead`", ahead),
        ("`beam`, before its first tile", start),
        ("`beam` and all its tiles", beam),
        ("`to_hex` twice, `line_to` and all its tiles", line),
    ] {
        println!("| {job} | {} | {} |", meter.instructions(), meter.stack);
    }
    println!("\n{READINGS} beams crossed {tiles} tiles.");
    process::exit(0)
}
