// error: expected a walk
use hex_core::{board, hex_set};

board!(Small = hexagon(1));

fn main() {
    let _ = hex_set!(Small, from [1u8, 2]);
}
