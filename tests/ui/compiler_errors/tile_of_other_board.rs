// error: E0308
use hex_core::{HexMap, board, tile};

board!(Arena = hexagon(8));
board!(Small = hexagon(1));

fn main() {
    let _ = HexMap::<Arena, u8>::filled(0)[tile!(Small, 0, 0)];
}
