// error: the row is too short: expected 3 symbols, found 2
use hex_core::{board, hex_set};

board!(Small = hexagon(1));

fn main() {
    let _ = hex_set!(Small, "..\n..\n..");
}
