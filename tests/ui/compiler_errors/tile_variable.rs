// error: call `Tile::new(Hex::new(q, r))`
hex_core::board!(Arena = hexagon(1));

fn main() {
    let _ = |q: i16, r: i16| hex_core::tile!(Arena, q, r);
}
