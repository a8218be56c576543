use hex_core::table;

fn main() {
    let _ = table!(hex_core::HexDirection::ALL, |d| d);
}
