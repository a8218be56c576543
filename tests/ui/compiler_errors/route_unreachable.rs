// error: unreachable pattern
#![deny(unreachable_patterns)]
use hex_core::route;

fn main() {
    match route!(W, W) {
        route!(E * 2) => {}
        route!(E, E) => {}
        _ => {}
    }
}
