// error: (8, 1) is not on the board hexagon(8): where r is 1, q runs from -8 to 7
use hex_core::{board, tile};

board!(Arena = hexagon(8));

fn main() {
    let _ = tile!(Arena, 8, 1);
}
