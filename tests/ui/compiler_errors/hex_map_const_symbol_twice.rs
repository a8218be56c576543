// error: the legend lists '.' twice
use hex_core::{board, hex_map};

board!(Small = hexagon(1));
const DOT: char = '.';

fn main() {
    let _ = hex_map!(Small, "..", { '.' => 0, DOT => 1 });
}
