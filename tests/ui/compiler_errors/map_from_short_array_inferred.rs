// error: expected `[u8; 7]`, a value for each tile of the board, found 3 values
use hex_core::{HexMap, board};

board!(Small = hexagon(1));

fn main() {
    let _: HexMap<Small, u8> = HexMap::from_array([1, 2, 3]);
}
