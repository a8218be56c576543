//! A set's byte form, which is the same on every target.

use core::fmt;

use super::HexSet;
use crate::board::{Board, Tile};
use crate::support::array::{as_mut_slice, filled};

/// The byte form of a set on board `B`: a `[u8; HexSet::<B>::BYTES]`, which generic code can use
/// through `AsRef<[u8]>`.
pub type SetBytes<B> = <B as Board>::Bytes;

/// Why bytes are no [`HexSet`] of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BytesError {
    /// There are too few or too many.
    Length {
        /// How many the board needs.
        expected: usize,
        /// How many there are.
        found: usize,
    },
    /// A bit past the board's last tile is set.
    PastLastTile,
}

impl fmt::Display for BytesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { expected, found } => {
                write!(f, "a set on this board takes {expected} bytes, but there are {found}")
            }
            Self::PastLastTile => f.write_str("a bit past the board's last tile is set"),
        }
    }
}

impl core::error::Error for BytesError {}

impl<B: Board> HexSet<B> {
    /// The length of the byte form: `B::LEN` bits, rounded up.
    pub const BYTES: usize = B::SHAPE.bytes();

    /// The byte form: tile `i` is bit `i % 8` of byte `i / 8`, counted from the least significant.
    ///
    /// ```
    /// use hex_core::{HexSet, board};
    ///
    /// board!(Small = hexagon(1));
    /// assert_eq!(HexSet::<Small>::ALL.to_bytes(), [0x7f]);
    /// assert!(HexSet::<Small>::from_bytes(&[0xff]).is_err());
    /// ```
    #[must_use]
    pub const fn to_bytes(self) -> SetBytes<B> {
        let mut array: B::Bytes = filled(0);
        let bytes: &mut [u8] = as_mut_slice(&mut array);
        let mut tiles = self.iter();
        while let Some(tile) = tiles.next() {
            bytes[tile.index() / 8] |= 1 << (tile.index() % 8);
        }
        array
    }

    /// Reads the form that [`to_bytes`](Self::to_bytes) writes.
    ///
    /// # Errors
    /// If the length is not [`BYTES`](Self::BYTES), or a bit past the last tile is set.
    pub const fn from_bytes(bytes: &[u8]) -> Result<Self, BytesError> {
        if bytes.len() != Self::BYTES {
            return Err(BytesError::Length { expected: Self::BYTES, found: bytes.len() });
        }
        if B::LEN % 8 != 0 && bytes[Self::BYTES - 1] >> (B::LEN % 8) != 0 {
            return Err(BytesError::PastLastTile);
        }
        let mut set: Self = Self::EMPTY;
        let mut tiles = Tile::<B>::all();
        while let Some(tile) = tiles.next() {
            if bytes[tile.index() / 8] >> (tile.index() % 8) & 1 != 0 {
                set.insert(tile);
            }
        }
        Ok(set)
    }
}
