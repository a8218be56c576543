//! Which level of a search each tile is on, in two bits.
//!
//! Adjacent tiles' levels differ by one at most, so the level modulo 3 tells the way down. The two
//! bits are in two bitboards, the *planes*, so that a word of tiles is marked at once:
//!
//! ```text
//! level         0 1 2 3 4   none
//! low plane     1 0 1 1 0   0
//! high plane    0 1 1 0 1   0
//! ```

use crate::board::Word;

/// A level modulo 3, as 1, 2 or 3. Zero is a tile that has not been reached.
#[derive(Clone, Copy)]
pub(in crate::search) struct Mark(pub(in crate::search) u8);

impl Mark {
    pub(in crate::search) const NONE: Self = Self(0);

    /// After `NONE` comes level 0.
    #[inline]
    pub(in crate::search) const fn next(self) -> Self {
        Self(if self.0 >= 3 { 1 } else { self.0 + 1 })
    }

    #[inline]
    pub(in crate::search) const fn previous(self) -> Self {
        Self(if self.0 <= 1 { 3 } else { self.0 - 1 })
    }

    /// Gives `bits` this mark, in a word of each of the two planes.
    #[inline]
    pub(in crate::search) const fn put(self, [low, high]: [&mut Word; 2], bits: Word) {
        *low |= bits & (self.0 as Word & 1).wrapping_neg();
        *high |= bits & (self.0 as Word >> 1).wrapping_neg();
    }
}
