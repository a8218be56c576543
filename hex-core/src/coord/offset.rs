//! Offset and doubled coordinates, which number tiles by column and row.

use super::{CoordinateError, Hex};

/// Which rows or columns of an offset grid are pushed half a tile along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Offset {
    /// Pointy top, odd rows to the right, as on a `rectangle` board.
    OddR,
    /// Pointy top, even rows to the right.
    EvenR,
    /// Flat top, odd columns down.
    OddQ,
    /// Flat top, even columns down.
    EvenQ,
}

/// Which of column and row goes up by two from one tile to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Doubled {
    /// Pointy top: the column is `2q + r`.
    Width,
    /// Flat top: the row is `2r + q`.
    Height,
}

impl Hex {
    /// This position as (column, row).
    ///
    /// ```
    /// use hex_core::{Offset, hex};
    ///
    /// assert_eq!(hex!(0, -1).to_offset(Offset::OddR), (-1, -1));
    /// ```
    #[inline]
    #[must_use]
    pub const fn to_offset(self, kind: Offset) -> (i32, i32) {
        let (q, r, _) = self.to_cube();
        match kind {
            Offset::OddR => (q + (r >> 1), r),
            Offset::EvenR => (q + ((r + 1) >> 1), r),
            Offset::OddQ => (q, r + (q >> 1)),
            Offset::EvenQ => (q, r + ((q + 1) >> 1)),
        }
    }

    /// The position at an offset grid's `column` and `row`.
    ///
    /// # Errors
    /// If it is not representable.
    #[inline]
    pub const fn from_offset(kind: Offset, column: i32, row: i32) -> Result<Self, CoordinateError> {
        let (column, row): (i64, i64) = (column as i64, row as i64);
        match kind {
            Offset::OddR => Self::narrow(column - (row >> 1), row),
            Offset::EvenR => Self::narrow(column - ((row + 1) >> 1), row),
            Offset::OddQ => Self::narrow(column, row - (column >> 1)),
            Offset::EvenQ => Self::narrow(column, row - ((column + 1) >> 1)),
        }
    }

    /// This position as doubled (column, row).
    #[inline]
    #[must_use]
    pub const fn to_doubled(self, kind: Doubled) -> (i32, i32) {
        let (q, r, _) = self.to_cube();
        match kind {
            Doubled::Width => (2 * q + r, r),
            Doubled::Height => (q, 2 * r + q),
        }
    }

    /// The position at a doubled grid's `column` and `row`.
    ///
    /// ```
    /// use hex_core::{Doubled, Hex, hex};
    ///
    /// assert_eq!(Hex::from_doubled(Doubled::Width, 3, 1), Ok(hex!(1, 1)));
    /// assert!(Hex::from_doubled(Doubled::Width, 1, 0).is_err());
    /// ```
    ///
    /// # Errors
    /// If their sum is odd, so that no tile is there, or the position is not representable.
    #[inline]
    pub const fn from_doubled(
        kind: Doubled,
        column: i32,
        row: i32,
    ) -> Result<Self, CoordinateError> {
        if (column ^ row) & 1 != 0 {
            return Err(CoordinateError::BetweenTiles { column, row });
        }
        let (column, row): (i64, i64) = (column as i64, row as i64);
        match kind {
            Doubled::Width => Self::narrow((column - row) >> 1, row),
            Doubled::Height => Self::narrow(column, (row - column) >> 1),
        }
    }
}
