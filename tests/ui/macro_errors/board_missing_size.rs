use hex_core::board;

board!(Arena = rhombus(8));

fn main() {}
