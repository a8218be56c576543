use hex_core::route;

fn main() {
    let _ = route!(NE, N * 2);
}
