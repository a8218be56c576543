use hex_core::{board, tile};

board!(Arena = hexagon(8));

fn main() {
    let _ = tile!(Arena, 7);
}
