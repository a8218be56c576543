//! The edges and corners between tiles.

use super::{Hex, HexDirection};
use crate::support::control::{representable, some};

/// The edge that two tiles share. It is the same value from either side.
///
/// ```
/// use hex_core::{Edge, dir, hex};
///
/// assert_eq!(Edge::new(hex!(0, 0), dir!(NE)), Edge::new(hex!(1, -1), dir!(SW)));
/// assert_eq!(Edge::between(hex!(0, 0), hex!(2, 0)), None);
/// assert_eq!(Edge::new(hex!(0, 0), dir!(E)).hexes(), [hex!(0, 0), hex!(1, 0)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge {
    /// The earlier tile in reading order.
    hex: Hex,
    /// E, SW or SE.
    direction: HexDirection,
}

impl Edge {
    /// The edge that a step from `hex` in `direction` crosses.
    ///
    /// # Panics
    /// If the tile beyond it is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn new(hex: Hex, direction: HexDirection) -> Self {
        representable!(Self::checked_new(hex, direction), "the tile beyond the edge")
    }

    /// [`new`](Self::new), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_new(hex: Hex, direction: HexDirection) -> Option<Self> {
        let beyond: Hex = some!(hex.checked_neighbor(direction));
        Some(match direction {
            HexDirection::E | HexDirection::SW | HexDirection::SE => Self { hex, direction },
            _ => Self { hex: beyond, direction: direction.opposite() },
        })
    }

    /// The edge between `a` and `b`, or `None` if they are not adjacent.
    #[inline]
    #[must_use]
    pub const fn between(a: Hex, b: Hex) -> Option<Self> {
        Self::checked_new(a, some!(HexDirection::from_vector(some!(b.checked_vector_from(a)))))
    }

    /// The two tiles, in reading order.
    #[inline]
    #[must_use]
    pub const fn hexes(self) -> [Hex; 2] {
        [self.hex, self.hex.wrapping_add(self.direction.vector())]
    }

    /// The direction from the first of [`hexes`](Self::hexes) to the second: E, SW or SE.
    #[inline]
    #[must_use]
    pub const fn direction(self) -> HexDirection {
        self.direction
    }

    /// The two ends, counter-clockwise about the first of [`hexes`](Self::hexes).
    ///
    /// ```
    /// use hex_core::{Corner, Edge, dir, hex};
    ///
    /// let ends = [Corner::new(hex!(0, 0), dir!(SE)), Corner::new(hex!(0, 0), dir!(E))];
    /// assert_eq!(Edge::new(hex!(0, 0), dir!(E)).corners(), ends);
    /// ```
    ///
    /// # Panics
    /// If a tile at either end is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn corners(self) -> [Corner; 2] {
        representable!(self.checked_corners(), "a tile at the end of the edge")
    }

    /// [`corners`](Self::corners), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_corners(self) -> Option<[Corner; 2]> {
        Some([
            some!(Corner::checked_new(self.hex, self.direction.plus(5))),
            some!(Corner::checked_new(self.hex, self.direction)),
        ])
    }

    /// The const twin of `==`.
    #[inline]
    #[must_use]
    pub const fn equals(self, other: Self) -> bool {
        self.hex.equals(other.hex) && self.direction.equals(other.direction)
    }
}

/// The corner that three tiles share. It is the same value from any of them.
///
/// ```
/// use hex_core::{Corner, dir, hex};
///
/// let corner = Corner::new(hex!(0, 0), dir!(E));
/// assert_eq!(corner, Corner::new(hex!(1, 0), dir!(NW)));
/// assert_eq!(corner.hexes(), [hex!(1, -1), hex!(0, 0), hex!(1, 0)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "Vertex")]
pub struct Corner {
    /// The earliest tile in reading order.
    pub(crate) hex: Hex,
    /// SW or SE.
    pub(crate) direction: HexDirection,
}

impl Corner {
    /// The corner of `hex` between `direction` and the direction on its left.
    ///
    /// ```
    /// use hex_core::{Corner, dir, hex};
    ///
    /// let top = Corner::new(hex!(0, 0), dir!(NE)); // between NE and NW
    /// assert_eq!(top, Corner::new(hex!(0, -1), dir!(SE)));
    /// ```
    ///
    /// # Panics
    /// If one of the three tiles is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn new(hex: Hex, direction: HexDirection) -> Self {
        representable!(Self::checked_new(hex, direction), "a tile at the corner")
    }

    /// [`new`](Self::new), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_new(hex: Hex, direction: HexDirection) -> Option<Self> {
        use HexDirection::{E, NE, NW, SE, SW, W};
        let right: Hex = some!(hex.checked_neighbor(direction));
        let left: Hex = some!(hex.checked_neighbor(direction.plus(1)));
        Some(match direction {
            SW | SE => Self { hex, direction },
            NW | W => Self { hex: right, direction: direction.plus(2) },
            E | NE => Self { hex: left, direction: direction.plus(4) },
        })
    }

    /// The three tiles, in reading order.
    #[inline]
    #[must_use]
    pub const fn hexes(self) -> [Hex; 3] {
        let second: HexDirection = self.second();
        let below: Hex = self.hex.wrapping_add(HexDirection::SE.vector());
        [self.hex, self.hex.wrapping_add(second.vector()), below]
    }

    /// The three edges that meet here, in their sort order.
    ///
    /// ```
    /// use hex_core::{Corner, Edge, dir, hex};
    ///
    /// let top = Corner::new(hex!(0, 0), dir!(NE));
    /// assert!(top.edges().contains(&Edge::new(hex!(0, 0), dir!(NW))));
    /// ```
    #[inline]
    #[must_use]
    pub const fn edges(self) -> [Edge; 3] {
        let [first, second, _] = self.hexes();
        let onward: HexDirection = if self.direction.equals(HexDirection::SW) {
            HexDirection::E
        } else {
            HexDirection::SW
        };
        [
            Edge { hex: first, direction: self.second() },
            Edge { hex: first, direction: HexDirection::SE },
            Edge { hex: second, direction: onward },
        ]
    }

    /// The const twin of `==`.
    #[inline]
    #[must_use]
    pub const fn equals(self, other: Self) -> bool {
        self.hex.equals(other.hex) && self.direction.equals(other.direction)
    }

    /// The direction from the first tile to the second. The third is always to the southeast.
    const fn second(self) -> HexDirection {
        if self.direction.equals(HexDirection::SW) { HexDirection::SW } else { HexDirection::E }
    }
}
