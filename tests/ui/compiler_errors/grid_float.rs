// error: a grid holds whole numbers, not `f32`
use hex_core::{board, hex_map};

board!(Field = rectangle(2, 1));

fn main() {
    let _ = hex_map!(Field, grid("1,2", f32));
}
