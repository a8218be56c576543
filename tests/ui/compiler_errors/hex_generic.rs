// error: generic parameters may not be used
use hex_core::{Hex, hex};

fn east<const Q: i16>() -> Hex {
    hex!(Q, 0)
}

fn main() {
    let _ = east::<1>();
}
