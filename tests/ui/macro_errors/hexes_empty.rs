use hex_core::hexes;

fn main() {
    let _ = hexes!();
}
