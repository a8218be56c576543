use hex_core::dir;

fn main() {
    let _ = dir!(0, 0);
}
