//! The calls in `table!`'s loop.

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

/// `start_table` for an array as long as `_keys`.
#[inline]
pub const fn start_array<'a, K, T: Copy, const N: usize>(
    _keys: &[K; N],
    array: &'a mut Option<[T; N]>,
    first: T,
) -> &'a mut [T] {
    *array = Some([first; N]);
    match array {
        Some(array) if N > 0 => (array as &mut [T]).split_at_mut(1).1,
        _ => &mut [],
    }
}
