use hex_core::board;

board!(Field = hexagon(5) flat);

fn main() {}
