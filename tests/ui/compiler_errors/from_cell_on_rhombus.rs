// error: the board `Slanted` is not a rectangle, so its tiles have no cells
use hex_core::{Tile, board};

board!(Slanted = rhombus(4, 3));

fn main() {
    let _ = Tile::<Slanted>::from_cell(1, 2);
}
