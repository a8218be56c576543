// error: expected a whole number, found `&str`
use hex_core::hex;

const TEXT: &str = "1";

fn main() {
    let _ = hex!(TEXT, 0);
}
