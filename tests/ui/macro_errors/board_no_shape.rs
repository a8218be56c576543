use hex_core::board;

board!(Arena = 8);

fn main() {}
