use hex_core::hex;

fn main() {
    let _ = hex!(1u8, 0);
}
