// error: line 1, column 4: unknown symbol '#': expected '.'
use hex_core::{board, hex_map};

board!(Small = hexagon(1));

fn main() {
    let _ = hex_map!(Small, include_str!("../../fixtures/windows.hex"), { '.' => 0 });
}
