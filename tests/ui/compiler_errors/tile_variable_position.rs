// error: call `Tile::new(
hex_core::board!(Arena = hexagon(1));

fn main() {
    let _ = |at: hex_core::Hex| hex_core::tile!(Arena, at);
}
