// error: the ray leaves the grid
use hex_core::{HexSet, board, dir, hex, hex_set};

board!(Dot = hexagon(0));

fn main() {
    const _: HexSet<Dot> = hex_set!(Dot, from hex!(q = 32767, r = 0).ray(dir!(E), 1));
}
