// error: row 4294967296 is not on the board
use hex_core::{board, tile};

board!(Floor = rectangle(20, 15));

fn main() {
    let _ = tile!(Floor, column = 5, row = 1_u64 << 32);
}
