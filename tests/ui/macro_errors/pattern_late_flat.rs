use hex_core::pattern;

fn main() {
    let _ = pattern!("#", flat);
}
