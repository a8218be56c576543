//! Multiplying, which hex-core does for the whole program in place of the `mul` instruction.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use core::hint::black_box;

use avr::trial::trials;

avr::program!(products());

/// The smallest known program that is miscompiled if `mul` is allowed.
#[inline(never)]
fn product_in_a_large_frame(a: u8, b: u8) -> u8 {
    let mut frame = [0; 100];
    frame[99] = a.wrapping_mul(b);
    black_box(&frame)[99]
}

fn products() {
    trials("in a large frame", 100, &|t| {
        let product = product_in_a_large_frame(t.bits() as u8, t.bits() as u8);
        t.note(&product);
    });
    trials("8 and 16 bits", 400, &|t| {
        let (a, b) = (t.number(), t.number());
        t.note(&((a as u8).wrapping_mul(b as u8), (a as i8).checked_mul(b as i8)));
        t.note(&((a as u16).wrapping_mul(b as u16), (a as i16).checked_mul(b as i16)));
    });
}
