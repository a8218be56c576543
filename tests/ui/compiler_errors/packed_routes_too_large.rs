// error: this board has 12481 tiles, and the limit for packed routes is 2,048
use hex_core::{HexSet, PackedRoutes, Terrain, board, packed_routes};

board!(Field = hexagon(64));
static ROUTES: PackedRoutes<Field> = packed_routes!(Field, Terrain::new(&HexSet::ALL));

fn main() {
    let _ = ROUTES.bytes();
}
