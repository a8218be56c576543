use hex_core::dir;

fn main() {
    let _ = dir!(hex_core::HexDirection::E);
}
