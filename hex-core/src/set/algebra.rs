//! Set algebra: operators and their const twins.

use core::cmp::Ordering;

use super::HexSet;
use crate::board::{Bits, Board, Word};
use crate::coord::set_operators;
use crate::support::array::as_slice;

/// The set whose each word is `$word`, of `$a` and `$b` from the two sets. A few words are spelled
/// out, which opt-level `s` would not do: neither set is then copied for a loop to index.
macro_rules! combined {
    ($first:ident, $others:expr, |$a:ident, $b:ident| $word:expr) => {{
        let (words, others) = ($first.words_mut(), $others);
        macro_rules! combine {
            ($index:expr) => {{
                let ($a, $b) = (words[$index], others[$index]);
                words[$index] = $word;
            }};
        }
        if const { Bits::<B>::WORDS <= 12 } {
            combined!(@ combine 0 1 2 3 4 5 6 7 8 9 10 11);
        } else {
            let mut index: usize = 0;
            while index < Bits::<B>::WORDS {
                combine!(index);
                index += 1;
            }
        }
        $first
    }};
    (@ $combine:ident $($index:literal)*) => {$(
        if const { $index < Bits::<B>::WORDS } {
            $combine!($index);
        }
    )*};
}

/// Whether every `$word` is zero. A large set that is passed by value is copied unless it is only
/// lent to a call, so its loop is a function of its own.
macro_rules! none_left {
    ($first:expr, $other:expr, |$a:ident, $b:ident| $word:expr) => {{
        #[inline(never)]
        const fn large<B: Board>(first: &HexSet<B>, other: &HexSet<B>) -> bool {
            let (words, others, mut index) = (first.words(), other.words(), 0);
            while index < Bits::<B>::WORDS {
                let ($a, $b) = (words[index], others[index]);
                if $word != 0 {
                    return false;
                }
                index += 1;
            }
            true
        }
        if const { Bits::<B>::WORDS <= 12 } {
            let (words, others, mut left) = ($first.words(), $other.words(), 0);
            macro_rules! add {
                ($index:expr) => {{
                    let ($a, $b) = (words[$index], others[$index]);
                    left |= $word;
                }};
            }
            combined!(@ add 0 1 2 3 4 5 6 7 8 9 10 11);
            left == 0
        } else {
            large($first, $other)
        }
    }};
}

impl<B: Board> HexSet<B> {
    #[inline]
    pub(super) const fn has_same_tiles(&self, other: &Self) -> bool {
        none_left!(self, other, |a, b| a ^ b)
    }

    /// Intersects it in place with the set that has these `words`.
    #[inline]
    pub(crate) const fn keep_only(&mut self, words: &B::PerWord<Word>) {
        _ = combined!(self, as_slice(words), |a, b| a & b);
    }

    /// The tiles in either set; the const twin of `|`.
    #[inline]
    #[must_use]
    pub const fn union(mut self, other: Self) -> Self {
        combined!(self, other.words(), |a, b| a | b)
    }

    /// The tiles in both sets; the const twin of `&`.
    #[inline]
    #[must_use]
    pub const fn intersection(mut self, other: Self) -> Self {
        combined!(self, other.words(), |a, b| a & b)
    }

    /// The tiles in this set but not in `other`; the const twin of `-`.
    #[inline]
    #[must_use]
    pub const fn difference(mut self, other: Self) -> Self {
        combined!(self, other.words(), |a, b| a & !b)
    }

    /// The tiles in exactly one of the sets; the const twin of `^`.
    #[inline]
    #[must_use]
    pub const fn symmetric_difference(mut self, other: Self) -> Self {
        combined!(self, other.words(), |a, b| a ^ b)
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
        none_left!(&self, &other, |a, b| a & !b)
    }

    /// Whether the sets share no tile.
    #[inline]
    #[must_use]
    pub const fn is_disjoint(self, other: Self) -> bool {
        none_left!(&self, &other, |a, b| a & b)
    }

    /// The const twin of `==`.
    #[inline]
    #[must_use]
    pub const fn equals(self, other: Self) -> bool {
        self.has_same_tiles(&other)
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

set_operators!(impl[B: Board] HexSet<B>, own_assignments);

/// These work in place, where a twin would copy the set in and out.
macro_rules! assignments {
    ($($trait:ident::$method:ident |$a:ident, $b:ident| $word:expr;)*) => {$(
        impl<B: Board> core::ops::$trait for HexSet<B> {
            #[inline]
            fn $method(&mut self, other: Self) {
                _ = combined!(self, other.words(), |$a, $b| $word);
            }
        }
    )*};
}

assignments! {
    BitOrAssign::bitor_assign |a, b| a | b;
    BitAndAssign::bitand_assign |a, b| a & b;
    SubAssign::sub_assign |a, b| a & !b;
    BitXorAssign::bitxor_assign |a, b| a ^ b;
}
