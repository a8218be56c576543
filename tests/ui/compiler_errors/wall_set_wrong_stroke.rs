// error: line 1, column 3: unknown symbol '/': expected '|' or '.'
use hex_core::{board, wall_set};

board!(Lane = rhombus(2, 1));

fn main() {
    let _ = wall_set!(Lane, "o / o");
}
