// error: line 2, column 3: unknown symbol 'x': expected '#' or '.'
use hex_core::{board, hex_set};

board!(Small = hexagon(1));

fn main() {
    let _ = hex_set!(Small, ". .\n. x .\n. .");
}
