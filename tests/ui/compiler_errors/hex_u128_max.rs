// error: far too large
use hex_core::hex;

fn main() {
    let _ = hex!(u128::MAX, 0);
}
