// error: (2, 0) is not on the board hexagon(1)
use hex_core::{board, hex_map, tile};

board!(Small = hexagon(1));

fn main() {
    let _ = hex_map!(Small, { tile!(Small, 2, 0) => 1, _ => 0 });
}
