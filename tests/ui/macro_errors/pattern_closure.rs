fn main() {
    let _ = hex_core::pattern!(|hex| hex.q > 0);
}
