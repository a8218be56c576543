// error: the board `Wedge` does not wrap around
use hex_core::{board, dir, tile};

board!(Wedge = triangle(4));

fn main() {
    let _ = tile!(Wedge, 0, 0).wrapping_neighbor(dir!(W));
}
