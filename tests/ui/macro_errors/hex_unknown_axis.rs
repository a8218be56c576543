use hex_core::hex;

fn main() {
    let _ = hex!(x = 1, r = 2);
}
