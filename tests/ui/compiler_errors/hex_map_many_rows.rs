// error: line 4, column 1: too many rows: expected 3 rows, found 4
use hex_core::{HexMap, board, hex_map};

board!(Small = hexagon(1));
static MAP: HexMap<Small, u8> = hex_map!(Small, "..\n...\n..\n.", { '.' => 0 });

fn main() {}
