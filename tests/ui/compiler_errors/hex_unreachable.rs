// error: unreachable pattern
#![deny(unreachable_patterns)]
use hex_core::hex;

const ZERO: u8 = 0;

fn main() {
    match hex!(1, 0) {
        hex!(0, 0) => {}
        hex!(ZERO, 0) => {}
        _ => {}
    }
}
