use hex_core::route;

fn main() {
    let _ = route!(1);
}
