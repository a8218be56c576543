// error: the drawing has no '@'
use hex_core::pattern;

fn main() {
    let _ = pattern!("# #", origin = '@');
}
