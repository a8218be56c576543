use hex_core::{board, tile};

board!(Floor = rectangle(20, 15));

fn main() {
    let _ = tile!(Floor, column: 5, row: 10);
}
