// error: the tile (1, 0) is not in the list, which has 2 tiles of the board's 3
use hex_core::{HexMap, board, tile};

board!(Strip = rhombus(3, 1));
static LED: HexMap<Strip, u16> = HexMap::from_order(&[tile!(Strip, 2, 0), tile!(Strip, 0, 0)]);

fn main() {
    let _ = LED.as_slice();
}
