// error: from line 1 on, the grid has too much padding
use hex_core::{board, hex_map};

board!(Field = rectangle(64, 64));
const BLANK: &str = match core::str::from_utf8(&[b'\n'; 100_000]) {
    Ok(text) => text,
    Err(_) => "",
};

fn main() {
    let _ = hex_map!(Field, grid(BLANK, u8));
}
