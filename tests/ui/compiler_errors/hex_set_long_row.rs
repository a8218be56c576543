// error: line 1, column 3: the row is too long: expected 2 symbols, found 3
use hex_core::{board, hex_set};

board!(Small = hexagon(1));

fn main() {
    let _ = hex_set!(Small, "...\n...\n..");
}
