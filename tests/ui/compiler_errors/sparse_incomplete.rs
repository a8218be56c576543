// error: the tile (1, -1) has no value: list it, or end with `_ => value`
use hex_core::{board, hex_map, tile};

board!(Small = hexagon(1));

fn main() {
    let _ = hex_map!(Small, { tile!(Small, 0, -1) => 1 });
}
