// error: call `Tile::from_cell(column, row)`
use hex_core::{board, tile};

board!(Floor = rectangle(20, 15));

fn main() {
    let _ = |column: u16| tile!(Floor, column = column, row = 1);
}
