//! The two calls in `table!`'s loop.

use crate::board::{Board, Tile};
use crate::map::HexMap;

#[inline]
#[must_use]
pub const fn table_tile<B: Board>(index: usize) -> Tile<B> {
    Tile::numbered(index)
}

/// Fills `map` with the first entry, and returns the entries after it.
#[inline]
pub const fn start_table<B: Board, T: Copy>(map: &mut Option<HexMap<B, T>>, first: T) -> &mut [T] {
    *map = Some(HexMap::filled(first));
    match map {
        Some(map) => map.as_mut_slice().split_at_mut(1).1,
        None => &mut [],
    }
}
