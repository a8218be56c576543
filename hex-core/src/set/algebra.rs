//! Set algebra: operators and their const twins.

use core::cmp::Ordering;

use super::HexSet;
use crate::board::{Bits, Board};
use crate::coord::set_operators;

impl<B: Board> HexSet<B> {
    /// The tiles in either set; the const twin of `|`.
    #[inline]
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        let (a, b) = (self.words(), other.words());
        set_from_words!(|index| a[index] | b[index])
    }

    /// The tiles in both sets; the const twin of `&`.
    #[inline]
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        let (a, b) = (self.words(), other.words());
        set_from_words!(|index| a[index] & b[index])
    }

    /// The tiles in this set but not in `other`; the const twin of `-`.
    #[inline]
    #[must_use]
    pub const fn difference(self, other: Self) -> Self {
        let (a, b) = (self.words(), other.words());
        set_from_words!(|index| a[index] & !b[index])
    }

    /// The tiles in exactly one of the sets; the const twin of `^`.
    #[inline]
    #[must_use]
    pub const fn symmetric_difference(self, other: Self) -> Self {
        let (a, b) = (self.words(), other.words());
        set_from_words!(|index| a[index] ^ b[index])
    }

    /// The board's other tiles; the const twin of `!`.
    #[inline]
    #[must_use]
    pub const fn complement(self) -> Self {
        Self::ALL.difference(self)
    }

    /// Whether every tile of this set is in `other`.
    #[inline]
    #[must_use]
    pub const fn is_subset(self, other: Self) -> bool {
        self.difference(other).is_empty()
    }

    /// Whether the sets share no tile.
    #[inline]
    #[must_use]
    pub const fn is_disjoint(self, other: Self) -> bool {
        self.intersection(other).is_empty()
    }

    /// The const twin of `==`.
    #[inline]
    #[must_use]
    pub const fn equals(self, other: Self) -> bool {
        self.symmetric_difference(other).is_empty()
    }

    /// The const twin of [`Ord::cmp`]. At the first tile in reading order where two sets differ, the
    /// one that has it is the greater, on every target. For inclusion, see
    /// [`is_subset`](Self::is_subset).
    ///
    /// ```
    /// use hex_core::{board, hex_set};
    ///
    /// board!(Lane = rhombus(3, 1));
    /// let (west, rest) = (hex_set!(Lane, "#.."), hex_set!(Lane, ".##"));
    /// assert!(west.compare(rest).is_gt() && west > rest);
    /// ```
    #[inline]
    #[must_use]
    pub const fn compare(self, other: Self) -> Ordering {
        let (a, b, mut index) = (self.words(), other.words(), 0);
        while index < Bits::<B>::WORDS {
            let differing = a[index] ^ b[index];
            if differing != 0 {
                let first = differing & differing.wrapping_neg();
                return if a[index] & first != 0 { Ordering::Greater } else { Ordering::Less };
            }
            index += 1;
        }
        Ordering::Equal
    }
}

set_operators!(impl[B: Board] HexSet<B>);
