// error: that makes r -32769
use hex_core::hex;

const ONE: u8 = 1;

fn main() {
    let _ = hex!(q = ONE, s = 32768);
}
