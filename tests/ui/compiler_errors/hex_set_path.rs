// error: if this is the path of a file, put it in `include_str!(..)`
use hex_core::{board, hex_set};

board!(Small = hexagon(1));

fn main() {
    let _ = hex_set!(Small, "levels/cave.hex");
}
