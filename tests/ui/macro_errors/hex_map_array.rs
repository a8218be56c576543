use hex_core::{board, hex_map};

board!(Lane = rhombus(2, 1));

fn main() {
    let _ = hex_map!(Lane, [1, 2]);
}
