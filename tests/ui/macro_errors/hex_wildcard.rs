use hex_core::hex;

fn main() {
    let _ = hex!(_, 0);
}
