// error: if this is the path of a file, put it in `include_str!(..)`
use hex_core::{board, hex_map};

board!(Field = rectangle(2, 1));

fn main() {
    let _ = hex_map!(Field, grid("costs.csv", u8));
}
