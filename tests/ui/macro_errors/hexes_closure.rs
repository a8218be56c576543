fn main() {
    let _ = hex_core::hexes!(|hex| hex.q > 0);
}
