//! A side of a polygon, and which hand of it each center is on.
//!
//! Here x runs along the lines of tiles and y across them, from the layout's origin. The one thing
//! that is rounded is the height of a line. The corners stay as they were given and all that follows
//! is exact, so polygons agree on a side that they share, even if one has more corners along it.

use super::half_plane::HalfPlane;
use super::long::Long;
use super::span::Span;
use crate::layout::integer::ROOT_3;
use crate::layout::{Layout, Point, oriented};

/// Enough to place the farthest center within a twentieth of a unit, and few enough for `Long::product`.
const FRACTION_BITS: u32 = 20;

/// A side, taken from the end with the lesser y.
///
/// A point's *offset* is its cross product with the side. That is zero on the side's line, and
/// grows with x.
pub(super) struct Side {
    /// The first end, in whole units.
    x: i64,
    y: i64,
    /// The way to the other end. `dy` is never negative.
    dx: i64,
    dy: i64,
    /// The steps of the lattice that holds centers and corners, in fixed point: half a pitch, and a
    /// third of the way from one line to the next.
    step_x: i64,
    step_y: i64,
    /// What each of those steps adds to an offset.
    per_x: Long,
    per_y: Long,
    pub(super) flat_top: bool,
}

impl Side {
    pub(super) const fn new(layout: &Layout, from: Point, to: Point) -> Self {
        let (from, to) = (place(layout, from), place(layout, to));
        let ((x, y), last) = if from.1 <= to.1 { (from, to) } else { (to, from) };
        let (dx, dy, pitch) = (last.0 - x, last.1 - y, layout.pitch as i64);
        let step_x: i64 = pitch << (FRACTION_BITS - 1);
        let step_y: i64 = Long::product(pitch, (ROOT_3 / 6) as i64).round_off(62 - FRACTION_BITS);
        let (per_x, per_y) = (Long::product(dy, step_x), Long::product(-dx, step_y));
        Self { x, y, dx, dy, step_x, step_y, per_x, per_y, flat_top: layout.flat_top }
    }

    /// Those of `lines` that the side casts its shadow on. A line through its first end is one and
    /// a line through its last is not, so a line that enters the polygon at a corner is cut once.
    pub(super) const fn lines_shaded(&self, lines: Span) -> Span {
        Span::new(self.first_line(self.y, lines), self.first_line(self.y + self.dy, lines))
    }

    /// The first of `lines` whose centers are at `y` or more, or else their end.
    const fn first_line(&self, y: i64, mut lines: Span) -> i32 {
        while !lines.is_empty() {
            let middle: i32 = (lines.start + lines.end) >> 1;
            if (3 * middle) as i64 * self.step_y < y << FRACTION_BITS {
                lines.start = middle + 1;
            } else {
                lines.end = middle;
            }
        }
        lines.start
    }

    /// The tiles whose centers are on the side's line or at a greater x, from row `r` on. The search
    /// of that row starts at `q`.
    pub(super) const fn centers_beyond(&self, q: i32, r: i32) -> HalfPlane {
        let (per_q, per_r) = self.offsets_per_tile();
        HalfPlane::new(q, self.offset(q, r), per_q, per_r)
    }

    /// Likewise, for each hand of the side's line, the tiles that have a corner on that hand or on
    /// the line. The line crosses those that are in both.
    pub(super) const fn tiles_reaching(&self, q: i32, r: i32) -> [HalfPlane; 2] {
        let (per_q, per_r) = self.offsets_per_tile();
        // A tile's corners are (±1, ±1) and (0, ±2) steps from its center.
        let reach: Long = self.per_y.abs().add(self.per_x.max(self.per_y.abs()));
        let offset: Long = self.offset(q, r);
        [
            HalfPlane::new(q, reach.add(offset), per_q, per_r),
            HalfPlane::new(q, reach.sub(offset), per_q.neg(), per_r.neg()),
        ]
    }

    /// The offset of the center of tile (q, r).
    const fn offset(&self, q: i32, r: i32) -> Long {
        let (along, line): (i32, i32) = oriented(self.flat_top, q, r);
        let x: i64 = (2 * along + line) as i64 * self.step_x - (self.x << FRACTION_BITS);
        let y: i64 = (3 * line) as i64 * self.step_y - (self.y << FRACTION_BITS);
        Long::product(self.dy, x).sub(Long::product(self.dx, y))
    }

    /// What one more q, and one more r, add to an offset.
    const fn offsets_per_tile(&self) -> (Long, Long) {
        let Self { per_x, per_y, .. } = *self;
        oriented(self.flat_top, per_x.add(per_x), per_x.add(per_y).add(per_y).add(per_y))
    }
}

/// The x and y of `point`.
const fn place(layout: &Layout, point: Point) -> (i64, i64) {
    let right: i64 = point.x as i64 - layout.origin.x as i64;
    let y: i64 = point.y as i64 - layout.origin.y as i64;
    oriented(layout.flat_top, right, if layout.y_up { -y } else { y })
}
