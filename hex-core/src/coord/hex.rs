//! A position on the grid.

use core::cmp::Ordering;

use super::{CoordinateError, HEX_DIRECTIONS, HexDirection, HexVector, Sextant, Wide};
use crate::support::control::{representable, some};

/// The top bit of each half of a packed position.
const SIGN_BITS: u32 = 0x8000_8000;

/// A position on the hexagonal grid, in axial coordinates.
///
/// Positions sort in reading order: row by row from the top, and from left to right in each row.
///
/// A position is *representable* if its `q` and `r` both fit an `i16`. A function whose result is
/// not representable panics, in release builds too, and has a `checked_` twin that returns `None`.
///
/// It converts to and from an array or a tuple of two `i16`. It also converts to two or three `i32`,
/// but the way back uses `TryFrom`, since those numbers may name no position.
///
/// ```
/// use hex_core::{dir, hex, vector};
///
/// assert_eq!(hex!(2, -1) + vector!(1, 0), hex!(3, -1));
/// assert_eq!(hex!(3, 0) - hex!(1, 0), vector!(2, 0));
/// assert_eq!(hex!(0, 0).distance(hex!(2, -2)), 2);
/// assert_eq!(hex!(32767, 0).checked_neighbor(dir!(E)), None);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Hex {
    /// Grows to the east.
    pub q: i16,
    /// The row; grows downward.
    pub r: i16,
}

impl Hex {
    /// The position (0, 0).
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The position (q, r).
    #[inline]
    #[must_use]
    pub const fn new(q: i16, r: i16) -> Self {
        Self { q, r }
    }

    /// The position with these cube coordinates.
    ///
    /// ```
    /// use hex_core::{CoordinateError, Hex, hex};
    ///
    /// assert_eq!(Hex::from_cube(2, -1, -1), Ok(hex!(2, -1)));
    /// assert_eq!(Hex::from_cube(1, 1, 1), Err(CoordinateError::CubeSum { sum: 3 }));
    /// ```
    ///
    /// # Errors
    /// If they do not sum to zero, or `q` or `r` does not fit an `i16`.
    #[inline]
    pub const fn from_cube(q: i32, r: i32, s: i32) -> Result<Self, CoordinateError> {
        match q as i64 + r as i64 + s as i64 {
            0 => Self::narrow(q as i64, r as i64),
            sum => Err(CoordinateError::CubeSum { sum }),
        }
    }

    /// The cube coordinates (q, r, s).
    #[inline]
    #[must_use]
    pub const fn to_cube(self) -> (i32, i32, i32) {
        (self.q as i32, self.r as i32, self.s())
    }

    /// The third cube coordinate, `-q - r`.
    #[inline]
    #[must_use]
    pub const fn s(self) -> i32 {
        -(self.q as i32) - self.r as i32
    }

    /// The const twin of `==`.
    #[inline]
    #[must_use]
    pub const fn equals(self, other: Self) -> bool {
        self.q == other.q && self.r == other.r
    }

    /// Compares in reading order; the const twin of `<` and [`Ord::cmp`].
    #[inline]
    #[must_use]
    pub const fn compare(self, other: Self) -> Ordering {
        if self.equals(other) {
            Ordering::Equal
        } else if self.r < other.r || (self.r == other.r && self.q < other.q) {
            Ordering::Less
        } else {
            Ordering::Greater
        }
    }

    /// The adjacent position in `direction`.
    ///
    /// # Panics
    /// If it is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    #[doc(alias = "hex_neighbor", alias = "neighbour")]
    pub const fn neighbor(self, direction: HexDirection) -> Self {
        representable!(self.checked_neighbor(direction), "the neighbor")
    }

    /// [`neighbor`](Self::neighbor), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_neighbor(self, direction: HexDirection) -> Option<Self> {
        self.checked_add(direction.vector())
    }

    /// The six adjacent positions, from east counter-clockwise.
    ///
    /// # Panics
    /// If one is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    #[doc(alias = "hex_neighbors", alias = "all_neighbors", alias = "neighbours")]
    pub const fn neighbors(self) -> [Self; 6] {
        representable!(self.checked_neighbors(), "a neighbor")
    }

    /// [`neighbors`](Self::neighbors), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_neighbors(self) -> Option<[Self; 6]> {
        // One test an axis: adding 32767 takes its two extreme values to the top of a `u16`.
        if (self.q as u16).wrapping_add(0x7fff) >= 0xfffe
            || (self.r as u16).wrapping_add(0x7fff) >= 0xfffe
        {
            return None;
        }
        // Both axes in one addition. Offset to be positive, neither can carry into the other.
        let packed: u32 = (self.q as u16 as u32 | (self.r as u16 as u32) << 16) ^ SIGN_BITS;
        let mut neighbors: [Self; 6] = [self; 6];
        let mut index: usize = 0;
        while index < 6 {
            let step: HexVector = HEX_DIRECTIONS[index];
            let sum: u32 =
                packed.wrapping_add_signed(step.q as i32 + ((step.r as i32) << 16)) ^ SIGN_BITS;
            neighbors[index] = Self::new(sum as i16, (sum >> 16) as i16);
            index += 1;
        }
        Some(neighbors)
    }

    /// The six positions beyond this tile's corners. Entry `i` lies between directions `i` and
    /// `i + 1`, so the first is at the offset (2, -1).
    ///
    /// ```
    /// use hex_core::hex;
    ///
    /// assert_eq!(hex!(0, 0).diagonals()[..2], [hex!(2, -1), hex!(1, -2)]);
    /// ```
    ///
    /// # Panics
    /// If one is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn diagonals(self) -> [Self; 6] {
        representable!(self.checked_diagonals(), "a diagonal")
    }

    /// [`diagonals`](Self::diagonals), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_diagonals(self) -> Option<[Self; 6]> {
        if !self.has_room(2) {
            return None;
        }
        let Self { q, r } = self;
        Some([
            Self::new(q + 2, r - 1),
            Self::new(q + 1, r - 2),
            Self::new(q - 1, r - 1),
            Self::new(q - 2, r + 1),
            Self::new(q - 1, r + 2),
            Self::new(q + 1, r + 1),
        ])
    }

    /// The number of steps to `other`.
    #[inline]
    #[must_use]
    #[doc(alias = "hex_distance", alias = "distance_to")]
    pub const fn distance(self, other: Self) -> u32 {
        // No calls: tables run this for every entry, and const evaluation pays for each call.
        let q: i32 = self.q as i32 - other.q as i32;
        let r: i32 = self.r as i32 - other.r as i32;
        let s: i32 = q + r;
        (if q < 0 { -q } else { q } + if r < 0 { -r } else { r } + if s < 0 { -s } else { s })
            as u32
            >> 1
    }

    /// The squared straight-line distance to `other`, where adjacent centers are 1 apart.
    ///
    /// ```
    /// use hex_core::hex;
    ///
    /// // Both are two steps away, but the diagonal is nearer in a straight line.
    /// assert_eq!(hex!(0, 0).euclidean_distance_squared(hex!(2, 0)), 4);
    /// assert_eq!(hex!(0, 0).euclidean_distance_squared(hex!(2, -1)), 3);
    /// ```
    #[inline]
    #[must_use]
    pub const fn euclidean_distance_squared(self, other: Self) -> u64 {
        let Wide { q, r } = self.wide().sub(other.wide());
        let (q, r) = (q as i64, r as i64);
        (q * (q + r) + r * r) as u64
    }

    /// The direction whose ray passes through `other`; `None` if there is none, or `other` is here.
    ///
    /// ```
    /// use hex_core::{dir, hex};
    ///
    /// assert_eq!(hex!(0, 0).direction_to(hex!(3, -3)), Some(dir!(NE)));
    /// assert_eq!(hex!(0, 0).direction_to(hex!(3, -1)), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn direction_to(self, other: Self) -> Option<HexDirection> {
        let sextant: Sextant = Sextant::between(self, other);
        if sextant.favored_steps == 0 || sextant.other_steps == 0 {
            self.heading_to(other)
        } else {
            None
        }
    }

    /// The direction that points most nearly at `other`, or `None` if `other` is here.
    ///
    /// It is the first step of [`line_to`](Self::line_to), which also settles ties.
    ///
    /// ```
    /// use hex_core::{dir, hex};
    ///
    /// assert_eq!(hex!(0, 0).heading_to(hex!(3, -1)), Some(dir!(E)));
    /// assert_eq!(hex!(0, 0).heading_to(hex!(0, 0)), None);
    /// ```
    #[inline]
    #[must_use]
    #[doc(alias = "main_direction_to")]
    pub const fn heading_to(self, other: Self) -> Option<HexDirection> {
        let sextant: Sextant = Sextant::between(self, other);
        if sextant.other_steps > sextant.favored_steps {
            Some(sextant.other)
        } else if sextant.favored_steps > 0 {
            Some(sextant.favored)
        } else {
            None
        }
    }

    /// Where `route` leads from here.
    ///
    /// ```
    /// use hex_core::{hex, route};
    ///
    /// assert_eq!(hex!(0, 0).follow(&route!(E * 2, NE)), hex!(3, -1));
    /// ```
    ///
    /// # Panics
    /// If a position on the way is not representable.
    #[must_use]
    #[track_caller]
    pub const fn follow(self, route: &[HexDirection]) -> Self {
        representable!(self.checked_follow(route), "the route")
    }

    /// [`follow`](Self::follow), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_follow(mut self, mut route: &[HexDirection]) -> Option<Self> {
        while let [direction, rest @ ..] = route {
            self = some!(self.checked_neighbor(*direction));
            route = rest;
        }
        Some(self)
    }

    #[inline]
    pub(crate) const fn to_vector(self) -> HexVector {
        HexVector::new(self.q, self.r)
    }
}

impl Ord for Hex {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.compare(*other)
    }
}

impl PartialOrd for Hex {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
