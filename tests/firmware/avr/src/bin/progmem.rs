//! The manual's table in program memory, on an ATmega328P. It panics at a wrong entry.
#![no_std]
#![no_main]

use avr::trial::trials;

mod recipe {
    include!("../progmem_recipe.rs");
}

fn look_ups() {
    trials("distances", 500, &|t| {
        let tile = t.tile();
        assert!(u32::from(recipe::to_goal(tile)) == tile.hex().distance(hex_core::hex!(7, 0)));
    });
}

// Fewer bytes than the table has.
avr::program!(avr::with_statics_of(100, look_ups));
