// error: the board `Odd` does not wrap around
use hex_core::{Tile, board, hex};

board!(Odd = rectangle(4, 3));

fn main() {
    let _ = Tile::<Odd>::wrapping_new(hex!(9, 9));
}
