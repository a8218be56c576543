// error: triangle(0) has no tiles
use hex_core::board;

const ONE: u8 = 1;
board!(Arena = triangle(ONE - 1));

fn main() {}
