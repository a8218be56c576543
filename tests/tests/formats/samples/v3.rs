//! The values that format version 3 added forms for.

use hex_core::{HexDirection, Tile, WallSet};

use super::v1::{Rectangle, noise, walls};

pub fn walls_on_seams() -> WallSet<Rectangle> {
    let mut walls = walls();
    for tile in Tile::all() {
        for direction in HexDirection::ALL {
            if noise(tile, direction.index()) % 3 == 0 && tile.neighbor(direction).is_none() {
                walls.insert(tile, direction);
            }
        }
    }
    walls
}
