//! An offset between positions.

use super::{CoordinateError, Hex};
use crate::support::control::ok;

/// An offset from one [`Hex`] to another.
///
/// ```
/// use hex_core::vector;
///
/// assert_eq!(vector!(1, -1) * 3, vector!(3, -3));
/// assert_eq!(vector!(1, -3).rotate_left(1), vector!(-2, -1));
/// assert_eq!(vector!(-32768, 0).checked_neg(), None);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct HexVector {
    /// The change in q.
    pub q: i16,
    /// The change in r.
    pub r: i16,
}

impl HexVector {
    /// No offset.
    pub const ZERO: Self = Self::new(0, 0);

    /// The offset (q, r).
    #[inline]
    #[must_use]
    pub const fn new(q: i16, r: i16) -> Self {
        Self { q, r }
    }

    /// The offset with these cube coordinates.
    ///
    /// # Errors
    /// If they do not sum to zero, or `q` or `r` does not fit an `i16`.
    #[inline]
    pub const fn from_cube(q: i32, r: i32, s: i32) -> Result<Self, CoordinateError> {
        Ok(ok!(Hex::from_cube(q, r, s)).to_vector())
    }

    /// The cube coordinates (q, r, s).
    #[inline]
    #[must_use]
    pub const fn to_cube(self) -> (i32, i32, i32) {
        self.to_hex().to_cube()
    }

    /// The third cube coordinate, `-q - r`.
    #[inline]
    #[must_use]
    pub const fn s(self) -> i32 {
        self.to_hex().s()
    }

    /// The number of steps that this offset spans.
    #[inline]
    #[must_use]
    pub const fn length(self) -> u32 {
        self.to_hex().distance(Hex::ORIGIN)
    }

    /// The const twin of `==`.
    #[inline]
    #[must_use]
    pub const fn equals(self, other: Self) -> bool {
        self.to_hex().equals(other.to_hex())
    }

    #[inline]
    pub(crate) const fn to_hex(self) -> Hex {
        Hex::new(self.q, self.r)
    }
}
