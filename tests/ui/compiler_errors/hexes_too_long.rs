// error: this walk has 3003001 tiles
use hex_core::{Hex, hexes};

fn main() {
    let _ = hexes!(Hex::ORIGIN.range(1000));
}
