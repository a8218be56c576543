//! Boards of every shape, values on them, and the files that the release wrote from those values.

use hex_core::{Board, HexDirection, HexMap, HexSet, Tile, WallSet, board};

board!(pub Hexagon = hexagon(8));
board!(pub Rhombus = rhombus(11, 7));
board!(pub Rectangle = rectangle(9, 8));
board!(pub Triangle = triangle(12));
board!(pub Large = hexagon(16));
board!(pub Wide = rectangle(70, 4));

/// Depends on the position alone, so that a change in the order of tiles shows.
pub fn noise<B: Board>(tile: Tile<B>, salt: usize) -> u16 {
    let seed = (tile.hex().q as i32 * 1009 + tile.hex().r as i32 * 31 + salt as i32 * 7919) as u32;
    let mixed = seed.wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as u16
}

pub fn open<B: Board>() -> HexSet<B> {
    HexSet::from_fn(|tile| noise(tile, 0) % 5 != 0)
}

pub fn costs<B: Board>() -> HexMap<B, u16> {
    HexMap::from_fn(|tile| noise(tile, 1) % 3)
}

pub fn walls<B: Board>() -> WallSet<B> {
    let mut walls = WallSet::EMPTY;
    for tile in Tile::all() {
        for direction in HexDirection::ALL {
            if noise(tile, 2 + direction.index()) % 7 == 0 {
                walls.insert(tile, direction);
            }
        }
    }
    walls
}

/// The contents of a file in `stored`, which must be what would be written today.
pub fn stored(name: &str, today: impl AsRef<[u8]>) -> Vec<u8> {
    let path = format!("{}/stored/{name}", env!("CARGO_MANIFEST_DIR"));
    let file = std::fs::read(path).unwrap();
    let text = String::from_utf8_lossy(today.as_ref());
    assert!(file == today.as_ref(), "{name} is not what is written today:\n{text}");
    file
}

pub fn stored_text(name: &str, today: impl ToString) -> String {
    String::from_utf8(stored(name, today.to_string())).unwrap()
}
