// error: the board `Arena` is not a rectangle, so its tiles have no cells
use hex_core::{board, tile};

board!(Arena = hexagon(3));

fn main() {
    let _ = tile!(Arena, 0, 0).cell();
}
