use avr_progmem::progmem;
use hex_core::{Tile, board, hex, table};

board!(pub Arena = hexagon(8));

progmem! {
    static progmem TO_GOAL: [u8; Arena::LEN] =
        table!(Arena, |t| t.hex().distance(hex!(7, 0)) as u8).to_array();
}

pub fn to_goal(tile: Tile<Arena>) -> u8 {
    TO_GOAL.load_at(tile.index())
}
