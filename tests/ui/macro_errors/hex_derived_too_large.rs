use hex_core::hex;

fn main() {
    let _ = hex!(q = 30000, s = 30000);
}
