// error: 6 is no direction's index
use hex_core::dir;

const ONE: u8 = 1;

fn main() {
    let _ = dir!(ONE + 5);
}
