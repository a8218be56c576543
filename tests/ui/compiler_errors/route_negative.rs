// error: the count is -1
use hex_core::route;

const BACK: i8 = -1;

fn main() {
    let _ = route!(E * BACK);
}
