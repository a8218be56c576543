//! Sets of directions.

use core::fmt;

use super::{HexDirection, set_operators};
use crate::support::iterator::forward_iterator;

/// A set of directions in one byte, such as a tile's [`exits`](crate::Terrain::exits).
///
/// ```
/// use hex_core::{DirectionSet, dir, route};
///
/// let exits = DirectionSet::from_iter(route!(E, NW, W));
/// let tried = DirectionSet::from(dir!(E));
/// assert_eq!(format!("{:?}", exits - tried), "{NW, W}");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DirectionSet(u8);

impl DirectionSet {
    /// No direction.
    ///
    /// ```
    /// use hex_core::DirectionSet;
    ///
    /// assert_eq!(DirectionSet::EMPTY.len(), 0);
    /// ```
    pub const EMPTY: Self = Self(0);

    /// All six directions.
    ///
    /// ```
    /// use hex_core::DirectionSet;
    ///
    /// assert_eq!(DirectionSet::ALL.len(), 6);
    /// ```
    pub const ALL: Self = Self(0b11_1111);

    /// The set that [`to_bits`](Self::to_bits) gives these bits for, or `None` from 64 on.
    ///
    /// ```
    /// use hex_core::{DirectionSet, dir};
    ///
    /// assert_eq!(DirectionSet::from_bits(0b10), Some(dir!(NE).into()));
    /// assert_eq!(DirectionSet::from_bits(64), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_bits(bits: u8) -> Option<Self> {
        if bits <= Self::ALL.0 { Some(Self(bits)) } else { None }
    }

    /// A number below 64, with bit `i` for the direction of index `i`: to store, or to pick a sprite.
    ///
    /// ```
    /// use hex_core::{DirectionSet, dir};
    ///
    /// assert_eq!(DirectionSet::from_iter([dir!(E), dir!(W)]).to_bits(), 0b1001);
    /// ```
    #[inline]
    #[must_use]
    pub const fn to_bits(self) -> u8 {
        // The mask spares a table of 64 its bounds check.
        self.0 & Self::ALL.0
    }

    /// Whether `direction` is in the set.
    ///
    /// ```
    /// use hex_core::{DirectionSet, dir};
    ///
    /// assert!(DirectionSet::ALL.contains(dir!(E)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn contains(self, direction: HexDirection) -> bool {
        self.0 >> direction as u8 & 1 != 0
    }

    /// Adds `direction`, and tells whether it is new.
    ///
    /// ```
    /// use hex_core::{DirectionSet, dir};
    ///
    /// let mut tried = DirectionSet::EMPTY;
    /// assert!(tried.insert(dir!(E)) && !tried.insert(dir!(E)));
    /// ```
    #[inline]
    pub const fn insert(&mut self, direction: HexDirection) -> bool {
        let is_new = !self.contains(direction);
        *self = self.with(direction);
        is_new
    }

    /// Takes `direction` out, and tells whether it was there.
    ///
    /// ```
    /// use hex_core::{DirectionSet, dir};
    ///
    /// let mut left = DirectionSet::ALL;
    /// assert!(left.remove(dir!(E)) && !left.remove(dir!(E)));
    /// ```
    #[inline]
    pub const fn remove(&mut self, direction: HexDirection) -> bool {
        let was_there = self.contains(direction);
        *self = self.without(direction);
        was_there
    }

    /// This set and `direction`.
    ///
    /// ```
    /// use hex_core::{DirectionSet, dir};
    ///
    /// const LEVEL: DirectionSet = DirectionSet::EMPTY.with(dir!(E)).with(dir!(W));
    /// assert_eq!(LEVEL.len(), 2);
    /// ```
    #[inline]
    #[must_use]
    pub const fn with(self, direction: HexDirection) -> Self {
        Self(self.0 | 1 << direction as u8)
    }

    /// This set less `direction`.
    ///
    /// ```
    /// use hex_core::{DirectionSet, dir};
    ///
    /// assert_eq!(DirectionSet::ALL.without(dir!(W)).len(), 5);
    /// ```
    #[inline]
    #[must_use]
    pub const fn without(self, direction: HexDirection) -> Self {
        Self(self.0 & !(1 << direction as u8))
    }

    /// The number of directions in the set.
    ///
    /// ```
    /// use hex_core::{DirectionSet, dir};
    ///
    /// assert_eq!(DirectionSet::from(dir!(E)).len(), 1);
    /// ```
    #[inline]
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no direction.
    ///
    /// ```
    /// use hex_core::DirectionSet;
    ///
    /// assert!(DirectionSet::EMPTY.is_empty());
    /// ```
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The directions, from east counter-clockwise.
    ///
    /// ```
    /// use hex_core::{DirectionSet, dir};
    ///
    /// let ways = DirectionSet::from_iter([dir!(SW), dir!(NE)]);
    /// assert!(ways.iter().eq([dir!(NE), dir!(SW)]));
    /// ```
    #[inline]
    pub const fn iter(self) -> DirectionIter {
        DirectionIter { rest: self }
    }

    /// The directions in either set; the const twin of `|`.
    ///
    /// ```
    /// use hex_core::{DirectionSet, dir};
    ///
    /// let east = DirectionSet::from(dir!(E));
    /// assert_eq!(east.union(dir!(W).into()), east.with(dir!(W)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The directions in both sets; the const twin of `&`.
    ///
    /// ```
    /// use hex_core::{DirectionSet, dir};
    ///
    /// let east = DirectionSet::from(dir!(E));
    /// assert_eq!(east.intersection(DirectionSet::ALL), east);
    /// ```
    #[inline]
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The directions in this set but not in `other`; the const twin of `-`.
    ///
    /// ```
    /// use hex_core::{DirectionSet, dir};
    ///
    /// assert_eq!(DirectionSet::ALL.difference(dir!(E).into()).len(), 5);
    /// ```
    #[inline]
    #[must_use]
    pub const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The directions in exactly one of the sets; the const twin of `^`.
    ///
    /// ```
    /// use hex_core::{DirectionSet, dir};
    ///
    /// let east = DirectionSet::from(dir!(E));
    /// assert_eq!(east.symmetric_difference(east.with(dir!(W))), dir!(W).into());
    /// ```
    #[inline]
    #[must_use]
    pub const fn symmetric_difference(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    /// The other directions; the const twin of `!`.
    ///
    /// ```
    /// use hex_core::DirectionSet;
    ///
    /// assert_eq!(DirectionSet::ALL.complement(), DirectionSet::EMPTY);
    /// ```
    #[inline]
    #[must_use]
    pub const fn complement(self) -> Self {
        Self::ALL.difference(self)
    }

    /// The const twin of `==`.
    ///
    /// ```
    /// use hex_core::DirectionSet;
    ///
    /// const { assert!(!DirectionSet::ALL.equals(DirectionSet::EMPTY)) };
    /// ```
    #[inline]
    #[must_use]
    pub const fn equals(self, other: Self) -> bool {
        self.0 == other.0
    }
}

set_operators!(impl[] DirectionSet);

/// The directions of [`DirectionSet::iter`].
///
/// ```
/// use hex_core::{DirectionSet, HexDirection, iter::DirectionIter};
///
/// let directions: DirectionIter = DirectionSet::ALL.iter();
/// assert!(directions.eq(HexDirection::ALL));
/// ```
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct DirectionIter {
    rest: DirectionSet,
}

impl DirectionIter {
    /// The next direction; the const twin of [`Iterator::next`].
    ///
    /// ```
    /// use hex_core::{DirectionSet, dir};
    ///
    /// const FIRST: Option<hex_core::HexDirection> = DirectionSet::ALL.iter().next();
    /// assert_eq!(FIRST, Some(dir!(E)));
    /// ```
    #[inline]
    pub const fn next(&mut self) -> Option<HexDirection> {
        let bits = self.rest.0;
        self.rest.0 = bits & bits.wrapping_sub(1);
        HexDirection::from_index(bits.trailing_zeros() as usize)
    }

    /// How many directions are left.
    ///
    /// ```
    /// use hex_core::DirectionSet;
    ///
    /// assert_eq!(DirectionSet::ALL.iter().len(), 6);
    /// ```
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        self.rest.len()
    }
}

forward_iterator!(impl[] DirectionIter => HexDirection, exact);

impl IntoIterator for DirectionSet {
    type Item = HexDirection;
    type IntoIter = DirectionIter;

    #[inline]
    fn into_iter(self) -> DirectionIter {
        self.iter()
    }
}

impl From<HexDirection> for DirectionSet {
    #[inline]
    fn from(direction: HexDirection) -> Self {
        Self::EMPTY.with(direction)
    }
}

impl Extend<HexDirection> for DirectionSet {
    fn extend<I: IntoIterator<Item = HexDirection>>(&mut self, directions: I) {
        *self = directions.into_iter().fold(*self, Self::with);
    }
}

impl FromIterator<HexDirection> for DirectionSet {
    fn from_iter<I: IntoIterator<Item = HexDirection>>(directions: I) -> Self {
        directions.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Debug for DirectionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
