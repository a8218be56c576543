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
/// assert!(exits.contains(dir!(W)) && exits.without(dir!(W)).len() == 2);
/// assert!(exits.complement().iter().eq([dir!(NE), dir!(SW), dir!(SE)]));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DirectionSet(u8);

impl DirectionSet {
    /// No direction.
    pub const EMPTY: Self = Self(0);

    /// All six directions.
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
    #[inline]
    #[must_use]
    pub const fn to_bits(self) -> u8 {
        // The mask spares a table of 64 its bounds check.
        self.0 & Self::ALL.0
    }

    /// Whether `direction` is in the set.
    #[inline]
    #[must_use]
    pub const fn contains(self, direction: HexDirection) -> bool {
        self.0 >> direction as u8 & 1 != 0
    }

    /// Adds `direction`, and tells whether it is new.
    #[inline]
    pub const fn insert(&mut self, direction: HexDirection) -> bool {
        let is_new = !self.contains(direction);
        *self = self.with(direction);
        is_new
    }

    /// Takes `direction` out, and tells whether it was there.
    #[inline]
    pub const fn remove(&mut self, direction: HexDirection) -> bool {
        let was_there = self.contains(direction);
        *self = self.without(direction);
        was_there
    }

    /// This set and `direction`.
    #[inline]
    #[must_use]
    pub const fn with(self, direction: HexDirection) -> Self {
        Self(self.0 | 1 << direction as u8)
    }

    /// This set less `direction`.
    #[inline]
    #[must_use]
    pub const fn without(self, direction: HexDirection) -> Self {
        Self(self.0 & !(1 << direction as u8))
    }

    /// The number of directions in the set.
    #[inline]
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no direction.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The directions, from east counter-clockwise.
    #[inline]
    pub const fn iter(self) -> DirectionIter {
        DirectionIter { rest: self }
    }

    /// The directions in either set; the const twin of `|`.
    #[inline]
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The directions in both sets; the const twin of `&`.
    #[inline]
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The directions in this set but not in `other`; the const twin of `-`.
    #[inline]
    #[must_use]
    pub const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The directions in exactly one of the sets; the const twin of `^`.
    #[inline]
    #[must_use]
    pub const fn symmetric_difference(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    /// The other directions; the const twin of `!`.
    #[inline]
    #[must_use]
    pub const fn complement(self) -> Self {
        Self::ALL.difference(self)
    }

    /// The const twin of `==`.
    #[inline]
    #[must_use]
    pub const fn equals(self, other: Self) -> bool {
        self.0 == other.0
    }
}

set_operators!(impl[] DirectionSet);

/// The directions of [`DirectionSet::iter`].
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct DirectionIter {
    rest: DirectionSet,
}

impl DirectionIter {
    /// The next direction; the const twin of [`Iterator::next`].
    #[inline]
    pub const fn next(&mut self) -> Option<HexDirection> {
        let bits = self.rest.0;
        if bits == 0 {
            return None;
        }
        self.rest.0 = bits & (bits - 1);
        HexDirection::from_index((bits as u32).trailing_zeros() as usize)
    }

    /// The directions that are left.
    #[inline]
    pub(crate) const fn rest(&self) -> DirectionSet {
        self.rest
    }

    /// How many directions are left.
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
