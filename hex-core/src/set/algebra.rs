//! Set algebra: operators and their const twins.

use core::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use super::HexSet;
use crate::board::Board;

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
}

macro_rules! operator {
    ($trait:ident::$method:ident, $assign:ident::$assign_method:ident, $twin:ident) => {
        impl<B: Board> $trait for HexSet<B> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.$twin(other)
            }
        }

        impl<B: Board> $assign for HexSet<B> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$twin(other);
            }
        }
    };
}

operator!(BitOr::bitor, BitOrAssign::bitor_assign, union);
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, intersection);
operator!(Sub::sub, SubAssign::sub_assign, difference);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, symmetric_difference);

impl<B: Board> Not for HexSet<B> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.complement()
    }
}
