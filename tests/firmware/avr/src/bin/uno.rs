//! Splatbot's board in the 2,048 bytes of an ATmega328P, which is the chip that this one runs on.
#![cfg_attr(target_arch = "avr", no_std, no_main)]

use avr::Arena;
use avr::trial::{Trial, trials};
use hex_core::{Hex, HexSet, Tile};

#[inline(never)]
fn level(t: &mut Trial) -> (HexSet<Arena>, Tile<Arena>, Tile<Arena>) {
    let (open, from, to) = (t.set(), t.tile::<Arena>(), t.tile());
    t.note(&Tile::<Arena>::new(Hex::new(from.hex().r, from.hex().q + 1)));
    (open, from, to)
}

fn searches() {
    trials("steps", 30, &|t| {
        let (open, from, to) = level(t);
        t.note(&open.steps(from, to));
    });
    trials("path", 30, &|t| {
        let (open, from, to) = level(t);
        t.note(&open.path(from, to));
    });
    trials("flood", 30, &|t| {
        let (open, from, _) = level(t);
        t.note_set(&open.flood(from));
    });
    trials("field_of_view", 30, &|t| {
        let (open, from, _) = level(t);
        t.note_set(&open.field_of_view(from, 16));
    });
}

avr::program!(avr::with_statics_of(300, searches));
