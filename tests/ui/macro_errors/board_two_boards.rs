use hex_core::board;

board!(Arena = hexagon(8); Small = hexagon(1));

fn main() {}
