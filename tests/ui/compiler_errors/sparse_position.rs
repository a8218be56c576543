// error: expected `Tile<Small>`, found `Hex`
use hex_core::{board, hex, hex_map};

board!(Small = hexagon(1));

fn main() {
    let _ = hex_map!(Small, { hex!(0, 0) => 1, _ => 0 });
}
