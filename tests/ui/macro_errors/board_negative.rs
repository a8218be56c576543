use hex_core::board;

board!(Arena = hexagon(-1));

fn main() {}
