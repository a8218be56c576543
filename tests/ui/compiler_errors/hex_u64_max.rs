// error: r is 18446744073709551615
use hex_core::hex;

fn main() {
    let _ = hex!(0, u64::MAX);
}
