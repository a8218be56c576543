// error: the tile (2, 0) is in the list twice, at index 0 and at 2
use hex_core::{HexMap, board, tile};

board!(Strip = rhombus(3, 1));
static LED: HexMap<Strip, u16> = HexMap::from_order(&[tile!(Strip, 2, 0), tile!(Strip, 0, 0), tile!(Strip, 2, 0)]);

fn main() {
    let _ = LED.as_slice();
}
