// error: a grid needs a `rectangle`, and the board hexagon(1) is not one
use hex_core::{board, hex_map};

board!(Field = hexagon(1));

fn main() {
    let _ = hex_map!(Field, grid("1,2", u8));
}
