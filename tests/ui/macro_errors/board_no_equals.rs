use hex_core::board;

board!(Arena, hexagon(8));

fn main() {}
