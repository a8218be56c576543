use hex_core::route;

fn main() {
    let _ = route!(E, NE * 65535);
}
