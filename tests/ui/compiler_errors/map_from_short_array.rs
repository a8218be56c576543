// error: expected an array with a size of 7
use hex_core::{HexMap, board};

board!(Small = hexagon(1));

fn main() {
    let _ = HexMap::<Small, u8>::from_array([1, 2, 3]);
}
