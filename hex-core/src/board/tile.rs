//! A position that is known to be on a board.

use core::cmp::Ordering;
use core::fmt;
use core::marker::PhantomData;
use core::num::NonZeroU16;

use super::{Bits, Board};
use crate::coord::{Hex, HexDirection};
use crate::support::invariant::below;

/// A position on board `B`. Having one proves that it is on the board, so look-ups cannot fail.
///
/// It takes two bytes, as does an `Option` of it, and sorts in reading order.
///
/// ```
/// use hex_core::{Tile, board, dir, hex, tile};
///
/// board!(Arena = hexagon(8));
/// let rim = tile!(Arena, 8, 0);
/// assert_eq!(rim.neighbor(dir!(W)), Tile::new(hex!(7, 0)));
/// assert_eq!(rim.neighbor(dir!(E)), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile<B: Board> {
    /// The index with its bits flipped, which leaves zero for `None`. Adding one would do that too,
    /// but then the optimizer can lose track of the range, and keep bounds checks.
    slot: NonZeroU16,
    board: PhantomData<B>,
}

impl<B: Board> Tile<B> {
    pub(crate) const FIRST: Self = Self { slot: NonZeroU16::MAX, board: PhantomData };

    /// The tile at `hex`, or `None` if that is off the board.
    #[inline]
    #[must_use]
    pub const fn new(hex: Hex) -> Option<Self> {
        // Above the board, and west of a row, a difference wraps to more than any length.
        let row: usize = (hex.r as usize).wrapping_sub(B::SHAPE.frame.top as usize);
        let (rows, width) = (B::SHAPE.frame.height as usize, B::SHAPE.frame.width as usize);
        if row >= rows {
            return None;
        }
        let [first_q, len, first_index]: [usize; 3] =
            if const { B::SHAPE.row_entries() > 0 && B::SHAPE.goes_without_tables() } {
                let (first_q, len) = B::SHAPE.span(row as i32);
                [first_q as usize, len as usize, B::SHAPE.first_index_by_rows(row as i16)]
            } else if const { B::SHAPE.row_entries() > 0 } {
                [B::ROW_TABLE[row], B::ROW_TABLE[rows + row], B::ROW_TABLE[2 * rows + row]]
            } else {
                [B::SHAPE.frame.first_q(row as i32) as usize, width, row.wrapping_mul(width)]
            };
        let column: usize = (hex.q as usize).wrapping_sub(first_q);
        if column >= len {
            None
        } else if const { B::SHAPE.row_entries() > 0 || B::SHAPE.fills_frame() } {
            Self::from_index(first_index + column)
        } else {
            Self::at_bit(B::SHAPE.bit(hex.q as i32, row as i32) as u32)
        }
    }

    /// The tile with this [`index`](Self::index), or `None` from `B::LEN` on.
    #[inline]
    #[must_use]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < B::LEN { Some(Self::numbered(index)) } else { None }
    }

    /// The tile's place in reading order, below `B::LEN`.
    #[inline(always)]
    #[must_use]
    pub const fn index(self) -> usize {
        below!(!self.slot.get() as usize, B::LEN)
    }

    /// The tile's position.
    #[inline]
    #[must_use]
    pub const fn hex(self) -> Hex {
        // `index` spelled out, to save a call for each entry of a const table.
        let index: usize = !self.slot.get() as usize;
        if const { B::SHAPE.goes_without_tables() } {
            return Bits::<B>::hex_by_rows(index);
        }
        B::HEX_TABLE[below!(index, B::LEN)]
    }

    /// The adjacent tile in `direction`, or `None` at the edge of the board.
    #[inline]
    #[must_use]
    pub const fn neighbor(self, direction: HexDirection) -> Option<Self> {
        Self::at_bit(Bits::<B>::step(self.bit(), direction))
    }

    /// The steps to `other` on an empty grid. As [`Hex::distance`], it knows no holes and no seams.
    #[inline]
    #[must_use]
    pub const fn distance(self, other: Self) -> u32 {
        self.hex().distance(other.hex())
    }

    /// The const twin of `==`.
    #[inline]
    #[must_use]
    pub const fn equals(self, other: Self) -> bool {
        self.slot.get() == other.slot.get()
    }

    /// The tile of an index that is known to be below `B::LEN`.
    #[inline(always)]
    pub(crate) const fn numbered(index: usize) -> Self {
        debug_assert!(index < B::LEN);
        match NonZeroU16::new(!(index as u16)) {
            Some(slot) => Self { slot, board: PhantomData },
            None => Self::FIRST,
        }
    }

    /// `numbered`, for an index that a search has kept. Telling the compiler its range here spares
    /// each later use a test.
    #[inline(always)]
    pub(crate) const fn stored(index: u16) -> Self {
        Self::numbered(below!(index as usize, B::LEN))
    }

    #[inline(always)]
    pub(crate) const fn bit(self) -> u32 {
        Bits::<B>::bit_of(self.index())
    }

    #[inline(always)]
    pub(crate) const fn at_bit(bit: u32) -> Option<Self> {
        match Bits::<B>::index_at(bit) {
            Some(index) => Some(Self::numbered(index)),
            None => None,
        }
    }
}

impl<B: Board> Ord for Tile<B> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.slot.cmp(&self.slot)
    }
}

impl<B: Board> PartialOrd for Tile<B> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<B: Board> From<Tile<B>> for Hex {
    #[inline]
    fn from(tile: Tile<B>) -> Self {
        tile.hex()
    }
}

impl<B: Board> fmt::Display for Tile<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.hex(), f)
    }
}

impl<B: Board> fmt::Debug for Tile<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tile{}", self.hex())
    }
}
