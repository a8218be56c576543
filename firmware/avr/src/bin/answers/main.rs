//! Prints the library's answers to seeded inputs. An AVR must print what the host does.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

mod boards;
mod grid;
mod trial;

use hex_core::board;

// Few words and many, rows shorter and longer than a word, and each shape.
board!(Small = hexagon(3));
board!(Arena = hexagon(8));
board!(Strip = rectangle(35, 4));
board!(Wedge = triangle(11));

/// The whole would not fit the chip's flash, so `PART` names one at build time.
const PART: Option<&str> = option_env!("PART");

fn run() {
    match PART {
        Some("geometry") => grid::geometry(),
        Some("layouts") => grid::layouts(),
        Some("small") => boards::sets_and_searches::<Small>(),
        Some("arena") => boards::sets_and_searches::<Arena>(),
        Some("strip") => boards::sets_and_searches::<Strip>(),
        Some("wedge") => boards::sets_and_searches::<Wedge>(),
        _ => panic!(),
    }
    avr::print_line("finished", &[]);
}

#[cfg(target_arch = "avr")]
#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    run();
    avr::chip::halt()
}

#[cfg(not(target_arch = "avr"))]
fn main() {
    run();
}
