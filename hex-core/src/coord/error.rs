//! Why some numbers name no tile.

use core::fmt;

/// Why some numbers name no [`Hex`](crate::Hex) or [`HexVector`](crate::HexVector).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum CoordinateError {
    /// Cube coordinates do not sum to zero.
    CubeSum {
        /// What they sum to.
        sum: i64,
    },
    /// q or r does not fit an `i16`.
    OutOfRange {
        /// `'q'` or `'r'`.
        axis: char,
        /// The value that it would need.
        value: i64,
    },
    /// Doubled coordinates have an odd sum, so they fall between two tiles.
    BetweenTiles {
        /// The column given.
        column: i32,
        /// The row given.
        row: i32,
    },
    /// A fractional coordinate is NaN or infinite.
    NotFinite,
}

impl fmt::Display for CoordinateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::CubeSum { sum } => write!(f, "q + r + s must be 0, but it is {sum}"),
            Self::OutOfRange { axis, value } => {
                write!(f, "{axis} is {value}, outside the range -32768..=32767")
            }
            Self::BetweenTiles { column, row } => write!(
                f,
                "no tile has the doubled coordinates ({column}, {row}): column + row must be even"
            ),
            Self::NotFinite => f.write_str("a coordinate is NaN or infinite"),
        }
    }
}

impl core::error::Error for CoordinateError {}
