//! A program for an ATtiny40, whose reduced core has half the registers. It multiplies, to find a tile.
#![no_std]
#![no_main]

use core::hint::black_box;

use hex_core::{Hex, Tile, board};

board!(Pad = rhombus(5, 3));

#[unsafe(no_mangle)]
fn main() {
    let [a, b]: [Hex; 2] = black_box([Hex::new(1, 2), Hex::new(4, 0)]);
    black_box((a.distance(b), Tile::<Pad>::new(a), a.q.wrapping_mul(b.q)));
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
