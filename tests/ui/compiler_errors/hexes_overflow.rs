// error: the range leaves the grid
use hex_core::{Hex, hexes};

fn main() {
    let _ = hexes!(Hex::ORIGIN.range(40_000));
}
