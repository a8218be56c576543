// error: E0435
use hex_core::hex;

fn main() {
    let _ = |q: i16| hex!(q, 0);
}
