// error: the sum is 3, but q + r + s must be 0: with q = 1 and r = 1, s should be -2
use hex_core::hex;

const ONE: u8 = 1;

fn main() {
    let _ = hex!(ONE, 1, 1);
}
