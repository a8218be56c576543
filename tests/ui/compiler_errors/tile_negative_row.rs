// error: column 5, row -1 is not on the board rectangle(20, 15): its rows run from 0 to 14
use hex_core::{board, tile};

board!(Floor = rectangle(20, 15));

fn main() {
    let _ = tile!(Floor, row = -1, column = 5);
}
