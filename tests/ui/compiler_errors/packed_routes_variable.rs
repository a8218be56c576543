// error: `packed_routes!` takes a const terrain: with a variable, call `routes()` or `path`
use hex_core::{HexSet, Terrain, board, packed_routes};

board!(Field = hexagon(2));

fn main() {
    let open = HexSet::<Field>::ALL;
    let _ = packed_routes!(Field, Terrain::new(&open));
}
