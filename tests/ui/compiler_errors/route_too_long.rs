// error: that makes 65536 steps
use hex_core::route;

const ONE: u8 = 1;

fn main() {
    let _ = route!(E * ONE, W * 65535);
}
