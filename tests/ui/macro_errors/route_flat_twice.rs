use hex_core::route;

fn main() {
    let _ = route!(flat N, flat S);
}
