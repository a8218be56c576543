// error: far more than a grid of the board rectangle(2, 1): the limit is 65600
use hex_core::{board, hex_map};

board!(Field = rectangle(2, 1));

fn main() {
    let _ = hex_map!(Field, grid(LONG, u8));
}

const LONG: &str = match core::str::from_utf8(&[b' '; 70_000]) {
    Ok(text) => text,
    Err(_) => "",
};
