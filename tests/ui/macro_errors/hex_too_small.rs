use hex_core::hex;

fn main() {
    let _ = hex!(0, -32769);
}
