// error: (0, 9) is not on the board hexagon(8): r runs from -8 to 8
use hex_core::{Tile, board, tile};

board!(Arena = hexagon(8));
const GOAL: Tile<Arena> = tile!(Arena, 0, 9);

fn main() {}
