// error: the board `World` does not wrap from east to west
use hex_core::{HexSet, Terrain, board};

board!(World = hexagon(3));

fn main() {
    let _ = Terrain::new(&HexSet::<World>::ALL).wrapping_east_west();
}
