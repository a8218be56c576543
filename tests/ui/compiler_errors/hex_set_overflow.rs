// error: the ring leaves the grid
use hex_core::{Hex, board, hex_set};

board!(Dot = hexagon(0));

fn main() {
    let _ = hex_set!(Dot, from Hex::ORIGIN.ring(40000));
}
