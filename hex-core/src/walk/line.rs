//! Exact lines.

use super::components::components;
use crate::coord::{Hex, HexVector, Sextant};
use crate::support::iterator::forward_iterator;

/// The tiles of [`Hex::line_to`].
#[derive(Clone, Debug)]
#[must_use = "a walk does nothing until it is iterated"]
pub struct Line {
    next: Hex,
    favored: HexVector,
    other: HexVector,
    /// Bresenham's error term: a favored step is due when it reaches 0.
    error: i32,
    gain: i32,
    whole: i32,
    left: u32,
}

/// Which tile a line takes when two are equally near.
#[derive(Clone, Copy)]
pub(crate) enum TieBreak {
    Greater,
    Lesser,
}

impl Hex {
    /// The straight line to `end`: `distance + 1` tiles, both ends included.
    ///
    /// Each is the tile nearest to its evenly spaced point; on a tie the greater q wins, then the
    /// greater r. So a line has no gaps, is the same backwards, and keeps its shape anywhere. It
    /// stays within the q and r of its ends, so it cannot overflow.
    ///
    /// ```
    /// use hex_core::hex;
    ///
    /// assert!(hex!(0, 0).line_to(hex!(1, 1)).eq([hex!(0, 0), hex!(1, 0), hex!(1, 1)]));
    /// ```
    #[inline]
    pub const fn line_to(self, end: Self) -> Line {
        Line::new(self, end, TieBreak::Greater)
    }

    /// [`line_to`](Self::line_to) in the form of the other checked walks; never `None`.
    #[inline]
    #[must_use]
    pub const fn checked_line_to(self, end: Self) -> Option<Line> {
        Some(self.line_to(end))
    }
}

impl Line {
    #[inline]
    pub(crate) const fn new(start: Hex, end: Hex, ties: TieBreak) -> Self {
        let sextant: Sextant = Sextant::between(start, end);
        let steps: i32 = (sextant.favored_steps + sextant.other_steps) as i32;
        Self {
            next: start,
            favored: sextant.favored.vector(),
            other: sextant.other.vector(),
            error: match ties {
                TieBreak::Greater => -steps,
                TieBreak::Lesser => -steps - 1,
            },
            gain: 2 * sextant.favored_steps as i32,
            whole: 2 * steps,
            left: steps as u32 + 1,
        }
    }

    /// The next tile; the const twin of [`Iterator::next`].
    #[inline]
    pub const fn next(&mut self) -> Option<Hex> {
        if self.left == 0 {
            return None;
        }
        self.left -= 1;
        let hex: Hex = self.next;
        self.error += self.gain;
        if self.error >= 0 {
            self.error -= self.whole;
            self.next = hex.wrapping_add(self.favored);
        } else {
            self.next = hex.wrapping_add(self.other);
        }
        Some(hex)
    }

    /// The error term after that many steps of each kind.
    #[inline]
    const fn error_after(&self, favored: i32, other: i32) -> i64 {
        self.error as i64 + (favored + other) as i64 * self.gain as i64
            - favored as i64 * self.whole as i64
    }

    /// Whether `hex` is among the tiles that are left.
    #[inline]
    pub(crate) const fn will_visit(&self, hex: Hex) -> bool {
        let (favored, other) = components(self.next, hex, self.favored, self.other);
        let steps = favored + other;
        if favored < 0 || other < 0 || steps as u32 >= self.left {
            return false;
        }
        // Only the right mix of steps keeps the error term in its range.
        let error = self.error_after(favored, other);
        steps == 0 || (-(self.whole as i64) <= error && error < 0)
    }

    /// A distance from `hex` short of which [`will_visit`](Self::will_visit) gives one answer along its row.
    #[inline]
    pub(crate) const fn margin(&self, hex: Hex) -> u32 {
        let (favored, other) = components(self.next, hex, self.favored, self.other);
        // One step changes the term by `whole` at most, and the shift divides by more than that.
        let wholes =
            self.error_after(favored, other).unsigned_abs() >> (32 - self.whole.leading_zeros());
        (wholes as u32).saturating_sub(1)
    }

    /// How many tiles are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> u32 {
        self.left
    }
}

forward_iterator!(impl[] Line => Hex);
