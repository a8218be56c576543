use hex_core::board;

board!(Arena = rectangle(4, 0));

fn main() {}
