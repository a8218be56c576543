// error: this arithmetic reaches 300, which overflows `u8`
use hex_core::{HexMap, board, hex_map};

board!(Dot = hexagon(0));

fn main() {
    let _: HexMap<Dot, u8> = hex_map!(Dot, ".", { '.' => 200 + 100 - 50 });
}
