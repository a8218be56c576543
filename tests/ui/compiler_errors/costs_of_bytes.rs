// error: a cost map holds `u16`, `OneWay` or `[Option<u16>; 6]`, not `u8`
use hex_core::{HexMap, HexSet, Terrain, board, tile};

board!(Field = hexagon(3));

fn main() {
    let _ = Terrain::new(&HexSet::ALL).reach(tile!(Field, 0, 0), 5, &HexMap::filled(1u8));
}
