use hex_core::{board, hex_map};

board!(Small = hexagon(1));

fn main() {
    let _ = hex_map!(Small, { _ => 0, HOME => 1 });
}
