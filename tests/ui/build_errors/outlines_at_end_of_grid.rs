// error: this board reaches the end of the grid, where a corner has no name
use hex_core::{HexSet, board, hex};

board!(Brink = from [hex!(32767, 0)]);

fn main() {
    let _ = HexSet::<Brink>::ALL.outlines();
}
