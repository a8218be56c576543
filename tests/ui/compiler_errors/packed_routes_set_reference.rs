// error: for a set of open tiles, write `Terrain::new(&OPEN)`
use hex_core::{HexSet, PackedRoutes, board, packed_routes};

board!(Arena = hexagon(2));
const OPEN: HexSet<Arena> = HexSet::ALL;
static ROUTES: PackedRoutes<Arena> = packed_routes!(Arena, &OPEN);

fn main() {
    let _ = ROUTES.bytes();
}
