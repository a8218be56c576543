// error: expected a walk
use hex_core::{Hex, hexes};

fn main() {
    let _ = hexes!(Hex::ORIGIN);
}
