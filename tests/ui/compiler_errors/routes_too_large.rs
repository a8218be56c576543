// error: would take 77893921 bytes: the limit is 2,048 tiles
use hex_core::{HexSet, Routes, Terrain, board};

board!(Vast = hexagon(64));
static ROUTES: Routes<Vast> = Terrain::new(&HexSet::ALL).routes();

fn main() {
    let _ = &ROUTES;
}
