use hex_core::dir;

fn main() {
    let _ = dir!(flat 2);
}
