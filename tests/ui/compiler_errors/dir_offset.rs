// error: (1, 1) is not one step
use hex_core::dir;

const ONE: u8 = 1;

fn main() {
    let _ = dir!(ONE, 1);
}
