use hex_core::hex;

fn main() {
    let _ = hex!(1.5, 0);
}
