// error: (0, 0) is not on the board of 12 tiles: where r is 0, q runs from -2 to -2 and from 2 to 2
hex_core::board!(Moat = from hex_core::Hex::ORIGIN.ring(2));
const CENTER: hex_core::Tile<Moat> = hex_core::tile!(Moat, 0, 0);

fn main() {}
