use hex_core::hex;

fn main() {
    let _ = hex!(q = 1, 2);
}
