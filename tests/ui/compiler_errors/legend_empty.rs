// error: the legend lists no symbol
use hex_core::{board, hex_map};

board!(Lane = rhombus(2, 1));
const LEGEND: &[(char, u8)] = &[];

fn main() {
    let _ = hex_map!(Lane, "..", LEGEND);
}
