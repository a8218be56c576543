// error: expected a whole number, found `f32`
use hex_core::hex;

const HALF: f32 = 0.5;

fn main() {
    let _ = hex!(HALF, 0);
}
