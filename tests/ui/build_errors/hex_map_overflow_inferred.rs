// error: which would overflow
use hex_core::{HexMap, board, hex_map};

board!(Dot = hexagon(0));

fn main() {
    let _: HexMap<Dot, u8> = hex_map!(Dot, ".", { '.' => 200 + 100 - 50 });
}
