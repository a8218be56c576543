use hex_core::{board, hex_set};

board!(Small = hexagon(1));

fn main() {
    let _ = hex_set!(Small, hex_core::Hex::ORIGIN.ring(1));
}
