use hex_core::hexes;

fn main() {
    let _ = hexes!(hex_core::Hex::ORIGIN.ring(1), 2);
}
