// error: the tile (1, 0) is listed twice: remove one entry
use hex_core::{board, hex_map, tile};

board!(Small = hexagon(1));
const EAST: hex_core::Tile<Small> = tile!(Small, 1, 0);

fn main() {
    let _ = hex_map!(Small, { tile!(Small, 1, 0) => 1, EAST => 2, _ => 0 });
}
