// error: only a `rectangle` has columns and rows, and the board hexagon(8) is not one: give q and r
use hex_core::{board, tile};

board!(Arena = hexagon(8));

fn main() {
    let _ = tile!(Arena, column = 1, row = 1);
}
