use hex_core::board;

board!(= hexagon(8));

fn main() {}
