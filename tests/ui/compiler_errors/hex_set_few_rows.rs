// error: too few rows: expected 3 rows, found 1
use hex_core::{board, hex_set};

board!(Small = hexagon(1));

fn main() {
    let _ = hex_set!(Small, "..");
}
