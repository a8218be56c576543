// error: E0308
use hex_core::hex;

fn main() {
    let _ = hex!(1, 0) + hex!(0, 1);
}
