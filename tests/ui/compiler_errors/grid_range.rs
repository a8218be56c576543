// error: line 1, column 3: the number is outside the range 0..=255
use hex_core::{board, hex_map};

board!(Field = rectangle(2, 1));

fn main() {
    let _ = hex_map!(Field, grid("1,256", u8));
}
