// error: unknown symbol 'x': expected '.'
use hex_core::{board, hex_map};

board!(Lane = rhombus(2, 1));
const LEGEND: &[(char, u8)] = &[('.', 0)];

fn main() {
    let _ = hex_map!(Lane, ".x", LEGEND);
}
