// error: expected an array, a slice or a pattern's orientations
use hex_core::{Hex, table};

fn main() {
    let _ = table!(from Hex::ORIGIN.ring(1), |hex| hex.q);
}
