// error: has too many tiles: the limit is 65,535
use hex_core::board;

board!(Arena = hexagon(i128::MAX));

fn main() {}
