// error: this arithmetic reaches -1, which overflows `usize`
use hex_core::{HexMap, board, hex_map};

board!(Dot = hexagon(0));

fn main() {
    let _: HexMap<Dot, usize> = hex_map!(Dot, ".", { '.' => 1 - 2 });
}
