//! The tiles within a distance, row by row.

use crate::coord::{Hex, HexVector};
use crate::support::control::representable;
use crate::support::iterator::forward_iterator;

/// The tiles of [`Hex::range`].
#[derive(Clone, Debug)]
#[must_use = "a walk does nothing until it is iterated"]
pub struct Range {
    next: Hex,
    /// The q after the row's last, which may wrap.
    row_end: i16,
    center: Hex,
    radius: i32,
}

impl Hex {
    /// The tiles at distance `radius` or less, in reading order.
    ///
    /// ```
    /// use hex_core::Hex;
    ///
    /// assert_eq!(Hex::ORIGIN.range(8).len(), 217);
    /// ```
    ///
    /// # Panics
    /// If one of them is not representable.
    #[inline]
    #[track_caller]
    pub const fn range(self, radius: u32) -> Range {
        representable!(self.checked_range(radius), "the range")
    }

    /// [`range`](Self::range), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_range(self, radius: u32) -> Option<Range> {
        if !self.has_room(radius) {
            return None;
        }
        let next: Self = Self::new(self.q, self.r - radius as i16);
        Some(Range {
            next,
            row_end: self.q.wrapping_add(radius as i16).wrapping_add(1),
            center: self,
            radius: radius as i32,
        })
    }
}

impl Range {
    /// The current row, counted from the center's.
    #[inline]
    const fn row(&self) -> i32 {
        self.next.r as i32 - self.center.r as i32
    }

    /// How many tiles the top `rows` rows hold, and so the bottom ones.
    #[inline]
    const fn outer_rows(&self, rows: i32) -> u32 {
        rows as u32 * (2 * self.radius + rows + 1) as u32 / 2
    }

    /// The next tile; the const twin of [`Iterator::next`].
    #[inline]
    pub const fn next(&mut self) -> Option<Hex> {
        if self.next.q == self.row_end {
            if self.row() == self.radius {
                return None;
            }
            self.next.r += 1;
            let row: i32 = self.row();
            let inset: i32 = if row < 0 { -row } else { 0 };
            self.next.q = (self.center.q as i32 - self.radius + inset) as i16;
            self.row_end = (self.center.q as i32 + self.radius + 1 - (row + inset)) as i16;
        }
        let hex: Hex = self.next;
        self.next.q = hex.q.wrapping_add(1);

        Some(hex)
    }

    /// Whether `hex` is among the tiles that are left.
    #[inline]
    pub(crate) const fn will_visit(&self, hex: Hex) -> bool {
        let in_this_row =
            hex.r == self.next.r && hex.q >= self.next.q && self.next.q != self.row_end;
        (in_this_row || hex.r > self.next.r) && self.center.distance(hex) <= self.radius as u32
    }

    /// Skips the tiles that go straight on from the last one, and returns their step and number.
    pub(crate) const fn skip_straight(&mut self) -> (HexVector, u32) {
        let skipped = self.row_end.wrapping_sub(self.next.q) as u16 as u32;
        self.next.q = self.row_end;
        (HexVector::new(1, 0), skipped)
    }

    /// A distance from `hex` short of which [`will_visit`](Self::will_visit) gives one answer along its row.
    #[inline]
    pub(crate) const fn margin(&self, hex: Hex) -> u32 {
        if hex.r == self.next.r {
            0
        } else {
            self.center.distance(hex).abs_diff(self.radius as u32)
        }
    }

    /// How many tiles are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> u32 {
        let radius: u32 = self.radius as u32;
        let row: i32 = self.row();
        self.row_end.wrapping_sub(self.next.q) as u16 as u32
            + if row >= 0 {
                self.outer_rows(self.radius - row)
            } else {
                3 * radius * (radius + 1) + 1 - self.outer_rows(self.radius + row + 1)
            }
    }
}

forward_iterator!(impl[] Range => Hex);
