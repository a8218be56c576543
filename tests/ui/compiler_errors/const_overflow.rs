// error: the neighbor leaves the grid
use hex_core::{Hex, dir, hex};

const PAST: Hex = hex!(32767, 0).neighbor(dir!(E));

fn main() {}
