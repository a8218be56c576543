// error: line 2, column 1: '#' lies between two tiles
use hex_core::pattern;

fn main() {
    let _ = pattern!("# #\n# #");
}
