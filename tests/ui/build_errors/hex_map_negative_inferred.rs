// error: which would overflow
use hex_core::{HexMap, board, hex_map};

board!(Dot = hexagon(0));

fn main() {
    let _: HexMap<Dot, usize> = hex_map!(Dot, { _ => 1 - 2 });
}
