//! How far a side reaches in each of the three directions that a tile's edges face.
//!
//! `to_hex` cuts the plane into three families of bands, each half a tile wide. Counted in bands,
//! the center of tile (q, r) is at `2q + r`, `q + 2r` and `r - q`. In each family the tile lies on
//! two bands, the one of that number and the one before:
//!
//! ```text
//!       / \
//!      |   |      the tile at 2q + r = 4
//!       \ /
//!    |2|3|4|5|    bands
//! ```

use super::span::Span;
use crate::layout::{Layout, Point, oriented, third};

/// More bands than any tile is from the origin.
const FAR: i32 = 1 << 20;

/// The tiles that share a band with a side in every family, as the places of their centers.
pub(super) struct Bands {
    /// Of `2q + r`.
    east: Span,
    /// Of `q + 2r`.
    southeast: Span,
    /// Of `r - q`.
    southwest: Span,
    /// Of `3r`, which is the sum of the last two, for the tiles of the side's ends.
    south: Span,
}

impl Bands {
    pub(super) const fn between(layout: &Layout, from: Point, to: Point) -> Self {
        let (from, to): ([i64; 3], [i64; 3]) = (bands(layout, from), bands(layout, to));
        Self {
            east: centers(from[0], to[0], 1),
            southeast: centers(from[1], to[1], 1),
            southwest: centers(from[2], to[2], 1),
            south: centers(from[1] + from[2], to[1] + to[2], 2),
        }
    }

    /// The rows that the side can cross. It may graze one past those of its ends.
    pub(super) const fn rs(&self) -> Span {
        Span::new(row(self.south.start), row(self.south.end + 1) + 1)
    }

    /// The tiles of row `r`.
    pub(super) const fn qs(&self, r: i32) -> Span {
        let Self { east, southeast, southwest, .. } = self;
        Span::new((east.start - r + 1) >> 1, (east.end - r + 1) >> 1)
            .meet(Span::new(southeast.start - 2 * r, southeast.end - 2 * r))
            .meet(Span::new(r + 1 - southwest.end, r + 1 - southwest.start))
    }
}

/// The bands that `point` is in: east, southeast and southwest.
const fn bands(layout: &Layout, point: Point) -> [i64; 3] {
    let ((x, y), shift) = (layout.scaled(point), layout.reciprocal.shift);
    let (east, southeast) = oriented(layout.flat_top, x >> (shift - 1), (y + x) >> shift);
    let rising: i64 = (y - x) >> shift;
    // Swapping q and r counts the third family backwards.
    [east, southeast, if layout.flat_top { -1 - rising } else { rising }]
}

/// From the lesser of two bands to the greater plus `past`, both included.
const fn centers(one: i64, other: i64, past: i32) -> Span {
    let (one, other): (i32, i32) = (near(one), near(other));
    if one < other { Span::new(one, other + past + 1) } else { Span::new(other, one + past + 1) }
}

/// `band`, clamped to `FAR` so that sums of it fit an `i32`.
const fn near(band: i64) -> i32 {
    if band.unsigned_abs() <= FAR as u64 {
        band as i32
    } else if band < 0 {
        -FAR
    } else {
        FAR
    }
}

/// `thirds / 3` rounded down, or the first r that is off that end of the grid.
const fn row(thirds: i32) -> i32 {
    match third(thirds) {
        Some(r) => r as i32,
        None if thirds < 0 => i16::MIN as i32 - 1,
        None => i16::MAX as i32 + 1,
    }
}
