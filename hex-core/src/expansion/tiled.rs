//! What `tiled!` builds its board and its look-ups from.

use crate::board::{Board, Tile};
use crate::coord::Hex;
use crate::layout::{PixelLayout, Point};
use crate::map::HexMap;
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
pub const fn tile_under<B: Board>(
    layout: &PixelLayout,
    pixel: Option<[i32; 2]>,
) -> Option<Tile<B>> {
    let [x, y] = some!(pixel);
    Tile::new(some!(layout.to_hex(Point::new(x, y))))
}

/// The value that `table` has for `name`.
#[must_use]
pub const fn named<T: Copy>(mut table: &[(&str, T)], name: &str) -> Option<T> {
    while let [(key, value), rest @ ..] = table {
        if same(key.as_bytes(), name.as_bytes()) {
            return Some(*value);
        }
        table = rest;
    }
    None
}

pub(super) const fn same(mut left: &[u8], mut right: &[u8]) -> bool {
    loop {
        match (left, right) {
            ([], []) => return true,
            ([a, left_rest @ ..], [b, right_rest @ ..]) if *a == *b => {
                (left, right) = (left_rest, right_rest);
            }
            _ => return false,
        }
    }
}
