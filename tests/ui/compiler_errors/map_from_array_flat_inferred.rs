// error: on a flat board, tiles are not numbered in the order that one sees
use hex_core::{HexMap, board};

board!(Small = flat hexagon(1));
const DICE: HexMap<Small, u8> = HexMap::from_array([5, 2, 6, 3, 8, 10, 9]);

fn main() {
    let _ = DICE;
}
