//! The tiles that a segment crosses.
//!
//! Take two of `to_hex`'s band coordinates as axes, `along` and `rising`. Every center and corner
//! then has whole coordinates, and which side of the segment it lies on is the sign of a cross
//! product, its *offset*, which changes by a constant for each step. A segment leaves a tile by one
//! of the three edges that face forward, and the offsets of the two corners between them say which:
//!
//! ```text
//!             ____  left edge: both corners are to the right of the segment
//!            /    \
//!    ------>       | middle edge: one is on each side
//!            \____/
//!                   right edge: both are to the left
//! ```
//!
//! The ends are rounded once, each to a point of its own tile. All that follows is exact, so the
//! walk cannot miss its last tile.

use super::{Layout, Point, oriented};
use crate::coord::{Hex, HexVector};
use crate::support::control::some;
use crate::support::iterator::forward_iterator;
use crate::walk::components;

/// The most with which the cross product of a beam across the whole grid fits 64 bits.
const FRACTION_BITS: u8 = 22;

/// The tiles of [`Layout::beam`].
#[derive(Clone, Debug)]
#[must_use = "a walk does nothing until it is iterated"]
pub struct Beam {
    next: Hex,
    last: Hex,
    finished: bool,
    /// The steps over the right and left edges. Their sum is the step over the middle one.
    right: HexVector,
    left: HexVector,
    /// The offset of the center of `next`. Zero and above is to the left of the segment.
    offset: i64,
    /// What the ends of the middle edge add to a center's offset: at most zero, and at least zero.
    right_corner: i64,
    left_corner: i64,
}

/// An end of a beam: its tile, and where it is from that tile's center, in fixed point.
struct End {
    hex: Hex,
    center: (i32, i32),
    along: i32,
    rising: i32,
}

impl Layout {
    /// The tiles that the segment between two points crosses, in order, or `None` if one of them is
    /// not representable.
    ///
    /// The first and last are those of [`to_hex`](Self::to_hex), each is next to the one before,
    /// and the beam is the same backwards. Along an edge it keeps to the side that `to_hex` gives
    /// the edge's points. It never jumps a corner, and can pass one on the wrong side only within a
    /// fiftieth of a unit plus a millionth of the pitch. It uses no float and no division.
    ///
    /// ```
    /// use hex_core::{Layout, Point, hex};
    ///
    /// let beam = Layout::new(100).beam(Point::new(0, 35), Point::new(100, 35)).unwrap();
    /// assert!(beam.eq([hex!(0, 0), hex!(0, 1), hex!(1, 0)]));
    /// ```
    #[inline]
    #[must_use]
    #[doc(alias = "raycast", alias = "supercover")]
    pub const fn beam(&self, from: Point, to: Point) -> Option<Beam> {
        let (from, to) = (some!(self.beam_end(from)), some!(self.beam_end(to)));
        let along = (((to.center.0 - from.center.0) as i64) << FRACTION_BITS)
            + (to.along - from.along) as i64;
        let rising = (((to.center.1 - from.center.1) as i64) << FRACTION_BITS)
            + (to.rising - from.rising) as i64;
        // `to_hex` settles a tie as if the point were a hair further on both axes; so does this.
        let tie_is_right = rising < 0 || (rising == 0 && along > 0);
        let offset = rising * from.along as i64 - along * from.rising as i64 - tie_is_right as i64;

        // Turn from the southwest edge to the one that the segment faces.
        let (mut right_corner, mut left_corner) = (along, along + rising);
        let (mut right, mut left) = ((0, 1), (-1, 0));
        while right_corner > 0 || left_corner < 0 {
            (right_corner, left_corner) = (left_corner, left_corner - right_corner);
            (right, left) = ((right.0 + left.0, right.1 + left.1), (-right.0, -right.1));
        }
        let right = oriented(self.flat_top, right.0, right.1);
        let left = oriented(self.flat_top, left.0, left.1);
        let beam = Beam {
            next: from.hex,
            last: to.hex,
            finished: false,
            right: HexVector::new(right.0, right.1),
            left: HexVector::new(left.0, left.1),
            // Every step adds a whole number, so the fraction can never change a sign.
            offset: offset >> FRACTION_BITS,
            right_corner,
            left_corner,
        };
        // A beam strays one tile at most outside the q and r of its ends.
        if (from.hex.has_room(1) && to.hex.has_room(1)) || beam.checked_len().is_some() {
            Some(beam)
        } else {
            None
        }
    }

    #[inline]
    const fn beam_end(&self, point: Point) -> Option<End> {
        let (x, y) = self.scaled(point);
        let hex = some!(self.tile_at((x, y)));
        let (q, r) = oriented(self.flat_top, hex.q as i32, hex.r as i32);
        let center = (2 * q + r, r - q);
        let shift = self.reciprocal.shift - FRACTION_BITS;
        let along = ((x >> (shift - 1)) as i32).wrapping_sub(center.0 << FRACTION_BITS);
        let mut rising = (((y - x) >> shift) as i32).wrapping_sub(center.1 << FRACTION_BITS);
        // Rounding both down can take the point just over the edge where their sum is least.
        if along + rising < -(1 << FRACTION_BITS) {
            rising += 1;
        }
        Some(End { hex, center, along, rising })
    }
}

impl Beam {
    /// The next tile; the const twin of [`Iterator::next`].
    #[inline]
    pub const fn next(&mut self) -> Option<Hex> {
        if self.finished {
            return None;
        }
        let hex = self.next;
        self.finished = hex.equals(self.last);
        self.next = hex.wrapping_add(self.cross_edge());
        Some(hex)
    }

    /// Moves the offset on to the next tile, and returns the step there.
    #[inline]
    const fn cross_edge(&mut self) -> HexVector {
        debug_assert!(self.finished || self.crosses(self.offset));
        let (right, left) = (self.offset + self.right_corner, self.offset + self.left_corner);
        if right >= 0 {
            self.offset = right + self.right_corner - self.left_corner;
            self.right
        } else if left < 0 {
            self.offset = left + self.left_corner - self.right_corner;
            self.left
        } else {
            self.offset = right + self.left_corner;
            HexVector { q: self.right.q + self.left.q, r: self.right.r + self.left.r }
        }
    }

    /// How many tiles are left. This walks them to count.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> u32 {
        match self.checked_len() {
            Some(len) => len,
            None => 0,
        }
    }

    /// `None` if the beam leaves the grid.
    const fn checked_len(&self) -> Option<u32> {
        if self.finished {
            return Some(0);
        }
        let (mut rest, mut len) = (Self { ..*self }, 1);
        let (mut q, mut r) = (self.next.q as i32, self.next.r as i32);
        while q != self.last.q as i32 || r != self.last.r as i32 {
            let step = rest.cross_edge();
            (q, r, len) = (q + step.q as i32, r + step.r as i32, len + 1);
            if q as i16 as i32 != q || r as i16 as i32 != r {
                return None;
            }
        }
        Some(len)
    }

    /// At most [`len`](Self::len) and at least half of it, without the walk.
    pub(crate) const fn least_len(&self) -> u32 {
        if self.finished { 0 } else { self.next.distance(self.last) + 1 }
    }

    /// Whether the segment's line crosses a tile whose center has this offset.
    #[inline]
    const fn crosses(&self, offset: i64) -> bool {
        let half_width = self.left_corner - self.right_corner;
        -half_width <= offset && offset < half_width
    }

    /// The offset of the center of `hex`, and a number that grows with each step from `next`.
    const fn offset_and_progress(&self, hex: Hex) -> (i64, i32) {
        let (rights, lefts) = components(self.next, hex, self.right, self.left);
        let offset = self.offset
            + (2 * rights - lefts) as i64 * self.right_corner
            + (2 * lefts - rights) as i64 * self.left_corner;
        (offset, rights + lefts)
    }

    /// Whether `hex` is among the tiles that are left, of which there are two or more.
    pub(crate) const fn will_visit(&self, hex: Hex) -> bool {
        let (offset, progress) = self.offset_and_progress(hex);
        self.crosses(offset) && 0 <= progress && progress <= self.offset_and_progress(self.last).1
    }

    /// A distance from `hex` short of which [`will_visit`](Self::will_visit) gives one answer along its row.
    pub(crate) const fn margin(&self, hex: Hex) -> u32 {
        // One step changes the offset by a tile's width at most, and the shift divides by more.
        let width = 2 * (self.left_corner - self.right_corner);
        (self.offset_and_progress(hex).0.unsigned_abs() >> (64 - width.leading_zeros())) as u32
    }
}

forward_iterator!(impl[] Beam => Hex);
