// error: which would overflow
use hex_core::{board, hex_map};

board!(Dot = hexagon(0));

fn main() {
    let _ = hex_map!(Dot, ".", { '.' => Some(u8::MAX + 1) });
}
