// error: rhombus(256, 256) has 65536 tiles
use hex_core::board;

board!(Arena = rhombus(256, 256));

fn main() {}
