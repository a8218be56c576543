//! What `tiled!` builds its board and its look-ups from.

use super::lists::Lists;
use crate::board::{Board, Tile};
use crate::coord::Hex;
use crate::map::HexMap;
use crate::set::HexSet;
use crate::support::control::some;
use crate::support::values::Values;

/// The `N` tiles of some stretches of rows, each given by its first q, its last q and its r.
#[must_use]
pub const fn hexes_in_runs<const N: usize>(mut runs: &[[i16; 3]]) -> [Hex; N] {
    let (mut hexes, mut index) = ([Hex::ORIGIN; N], 0);
    while let [[first, last, r], rest @ ..] = runs {
        let mut q = *first as i32;
        while q <= *last as i32 {
            hexes[index] = Hex { q: q as i16, r: *r };
            (q, index) = (q + 1, index + 1);
        }
        runs = rest;
    }
    hexes
}

#[must_use]
pub const fn layer<B: Board>(ids: B::PerTile<u32>) -> HexMap<B, u32> {
    HexMap { values: Values::from_array(ids) }
}

#[must_use]
pub const fn tiles_at<B: Board>(mut indices: &[u32]) -> HexSet<B> {
    let mut tiles: HexSet<B> = HexSet::EMPTY;
    while let [index, rest @ ..] = indices {
        if let Some(tile) = Tile::from_index(*index as usize) {
            tiles.insert(tile);
        }
        indices = rest;
    }
    tiles
}

/// The index that stands beside `name`.
#[must_use]
pub const fn named(names: &Lists<u8>, indices: &[u32], name: &str) -> Option<usize> {
    let place: usize = some!(names.find(name.as_bytes()));
    if place < indices.len() { Some(indices[place] as usize) } else { None }
}
