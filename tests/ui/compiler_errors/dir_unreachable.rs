// error: unreachable pattern
#![deny(unreachable_patterns)]
use hex_core::dir;

fn main() {
    match &dir!(W) {
        dir!(E) => {}
        dir!(1, 0) => {}
        _ => {}
    }
}
