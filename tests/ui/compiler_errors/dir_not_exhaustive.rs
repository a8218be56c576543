// error: E0004
use hex_core::dir;

fn main() {
    let _ = match dir!(E) {
        dir!(E) | dir!(W) => 0,
    };
}
