// error: step 2 of the route, E from (1, 0), hits a wall
use hex_core::{Tile, board, route, tile, wall_set};

board!(Lane = rhombus(3, 1));
const END: Tile<Lane> = wall_set!(Lane, "o . o | o").follow(tile!(Lane, 0, 0), &route!(E * 2));

fn main() {}
