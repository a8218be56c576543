use hex_core::vector;

fn main() {
    let _ = vector!(2, -1, 0);
}
