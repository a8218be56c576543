// error: no method named `sees`
use hex_core::{HexSet, Terrain, board, tile};

board!(World = hexagon(3));

fn main() {
    let _ = Terrain::new(&HexSet::ALL).wrapping().sees(tile!(World, 0, 0), tile!(World, 1, 0));
}
