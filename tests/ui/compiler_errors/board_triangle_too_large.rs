// error: triangle(362) has 65703 tiles
use hex_core::board;

board!(Arena = triangle(362));

fn main() {}
