// error: the wire must go onward to another line
use hex_core::{Tile, board, dir};

board!(Panel = hexagon(1));
const WIRE: [Tile<Panel>; Panel::LEN] = Tile::back_and_forth(dir!(E), dir!(W));

fn main() {
    let _ = WIRE;
}
