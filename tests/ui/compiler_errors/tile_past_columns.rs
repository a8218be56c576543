// error: column 20, row 3 is not on the board rectangle(20, 15): its columns run from 0 to 19
use hex_core::{board, tile};

board!(Floor = rectangle(20, 15));

fn main() {
    let _ = tile!(Floor, column = 20, row = 3);
}
