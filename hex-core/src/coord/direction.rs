//! The six directions.

use core::fmt;

use super::HexVector;
use crate::support::modulo::modulo;
use crate::support::pad::pad_whole;

/// One of the six ways out of a pointy-top tile, numbered counter-clockwise from east.
///
/// `+` turns left and `-` turns right, and a direction indexes any array of six.
///
/// ```
/// use hex_core::{HEX_DIRECTIONS, HexDirection, dir, vector};
///
/// assert_eq!(dir!(E) + 3, dir!(W));
/// assert_eq!(dir!(E).turn_right(1), dir!(SE));
/// assert_eq!(HEX_DIRECTIONS[dir!(NE)], vector!(1, -1));
/// assert_eq!(HexDirection::from_index(6), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(u8)]
pub enum HexDirection {
    /// East: index 0, offset (1, 0).
    E,
    /// Northeast: index 1, offset (1, -1).
    NE,
    /// Northwest: index 2, offset (0, -1).
    NW,
    /// West: index 3, offset (-1, 0).
    W,
    /// Southwest: index 4, offset (-1, 1).
    SW,
    /// Southeast: index 5, offset (0, 1).
    SE,
}

/// The offset of one step in each direction, from east counter-clockwise.
pub const HEX_DIRECTIONS: [HexVector; 6] = [
    HexVector::new(1, 0),
    HexVector::new(1, -1),
    HexVector::new(0, -1),
    HexVector::new(-1, 0),
    HexVector::new(-1, 1),
    HexVector::new(0, 1),
];

impl HexDirection {
    /// Every direction, in index order.
    pub const ALL: [Self; 6] = [Self::E, Self::NE, Self::NW, Self::W, Self::SW, Self::SE];

    /// The index: 0 for east to 5 for southeast.
    #[inline(always)]
    #[must_use]
    pub const fn index(self) -> usize {
        // Free where the optimizer knows the range, and spares a bounds check where it has lost it.
        if (self as u8) < 6 { self as usize } else { 5 }
    }

    /// The direction with this index, or `None` past 5.
    #[inline]
    #[must_use]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 6 { Some(Self::numbered(index as u8)) } else { None }
    }

    /// The direction whose index is `index` modulo 6, so that -1 is southeast.
    #[inline]
    #[must_use]
    pub const fn from_index_wrapping(index: i32) -> Self {
        Self::numbered(modulo::<6>(index) as u8)
    }

    /// The direction of a one-step offset, or `None` for any other.
    #[inline]
    #[must_use]
    pub const fn from_vector(vector: HexVector) -> Option<Self> {
        match (vector.q, vector.r) {
            (1, 0) => Some(Self::E),
            (1, -1) => Some(Self::NE),
            (0, -1) => Some(Self::NW),
            (-1, 0) => Some(Self::W),
            (-1, 1) => Some(Self::SW),
            (0, 1) => Some(Self::SE),
            _ => None,
        }
    }

    /// The offset of one step this way.
    #[inline]
    #[must_use]
    #[doc(alias = "offset")]
    pub const fn vector(self) -> HexVector {
        let offsets: &[HexVector; 6] = &HEX_DIRECTIONS;
        offsets[self.index()]
    }

    /// The direction half a turn away.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.plus(3)
    }

    /// Turns counter-clockwise by `turns` sixths of a circle; the const twin of `+`.
    #[inline]
    #[must_use]
    #[doc(alias = "rotate_ccw")]
    pub const fn turn_left(self, turns: i32) -> Self {
        self.plus(modulo::<6>(turns) as u8)
    }

    /// Turns clockwise by `turns` sixths of a circle; the const twin of `-`.
    #[inline]
    #[must_use]
    #[doc(alias = "rotate_cw")]
    pub const fn turn_right(self, turns: i32) -> Self {
        self.plus(6 - modulo::<6>(turns) as u8)
    }

    /// The shortest turn to `other`, from -2 to 3: left is positive, and a half turn is 3.
    #[inline]
    #[must_use]
    pub const fn turns_to(self, other: Self) -> i32 {
        let left: i32 = other.plus(6 - self as u8) as i32;
        if left > 3 { left - 6 } else { left }
    }

    /// The const twin of `==`.
    #[inline]
    #[must_use]
    pub const fn equals(self, other: Self) -> bool {
        self as u8 == other as u8
    }

    /// Turns left by at most 6.
    #[inline]
    pub(crate) const fn plus(self, turns: u8) -> Self {
        let sum: u8 = self as u8 + turns;
        Self::numbered(if sum >= 6 { sum - 6 } else { sum })
    }

    /// The direction of an index that is known to be below 6.
    #[inline]
    pub(crate) const fn numbered(index: u8) -> Self {
        debug_assert!(index < 6);
        match index {
            0 => Self::E,
            1 => Self::NE,
            2 => Self::NW,
            3 => Self::W,
            4 => Self::SW,
            _ => Self::SE,
        }
    }

    /// What this direction is called on flat-top tiles, where the grid is turned 30 degrees
    /// clockwise. [`parse_flat`](Self::parse_flat) reads it.
    ///
    /// ```
    /// use hex_core::HexDirection;
    ///
    /// assert_eq!(HexDirection::ALL.map(HexDirection::flat_name), ["SE", "NE", "N", "NW", "SW", "S"]);
    /// ```
    #[must_use]
    pub const fn flat_name(self) -> &'static str {
        ["SE", "NE", "N", "NW", "SW", "S"][self.index()]
    }

    pub(crate) const fn name(self) -> &'static str {
        ["E", "NE", "NW", "W", "SW", "SE"][self.index()]
    }
}

impl fmt::Display for HexDirection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad_whole(f, self.name())
    }
}

impl From<HexDirection> for HexVector {
    fn from(direction: HexDirection) -> Self {
        direction.vector()
    }
}
