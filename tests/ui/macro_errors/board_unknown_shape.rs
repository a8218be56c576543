use hex_core::board;

board!(Arena = circle(8));

fn main() {}
