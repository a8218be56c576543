//! Where each tile sits in a bitboard.
//!
//! Tile (q, r) is bit `row * stride + q`, counted from the first tile. The stride leaves at least
//! one spare bit between rows, so a step in any direction adds a constant, and a step off the
//! board lands on a spare bit or outside the words, never on another tile.
//!
//! ```text
//! hexagon(1), stride 4:     0   1  (2)
//!                         3   4   5  (6)
//!                           7   8
//! ```

use core::marker::PhantomData;

use super::{Board, Shape};
use crate::coord::{Hex, HexDirection};

pub(crate) type Word = usize;
pub(crate) const WORD_BITS: u32 = Word::BITS;

impl Shape {
    #[inline]
    pub(crate) const fn bit(&self, q: i32, row: i32) -> i32 {
        row * self.frame.stride() + q - self.origin_q
    }

    /// # Panics
    /// On a 16-bit target, if the count does not fit.
    #[must_use]
    pub const fn bits(&self) -> usize {
        let bits: u32 = self.bit_count;
        assert!(bits as usize as u32 == bits, "this board is too large for a 16-bit target");
        bits as usize
    }

    /// How many words a set takes.
    #[must_use]
    pub const fn words(&self) -> usize {
        self.bit_count.div_ceil(WORD_BITS) as usize
    }

    /// How many words away a step can land.
    const fn reach(&self) -> usize {
        ((self.frame.stride() as u32 - 1) / WORD_BITS) as usize + 1
    }

    /// The words of a set, with a margin on each side for steps to land in.
    #[must_use]
    pub const fn padded_words(&self) -> usize {
        self.words() + 2 * self.reach()
    }

    /// The bytes before the first bit's, where each bit has a byte. Four at a time stay aligned.
    const fn mark_margin(&self) -> usize {
        (self.frame.stride() as usize).next_multiple_of(4)
    }

    /// A byte for each bit, with a margin on each side for steps to land in.
    #[must_use]
    pub const fn mark_bytes(&self) -> usize {
        self.bits().next_multiple_of(4) + 2 * self.mark_margin()
    }

    /// The nodes of a tree with a leaf for every sixteen tiles. Each fork has eight children, and so adds seven leaves.
    #[must_use]
    pub const fn queue_nodes(&self) -> usize {
        1 + 8 * (1 + self.len().div_ceil(16).saturating_sub(8).div_ceil(7))
    }

    /// The length of a set's byte form.
    #[must_use]
    pub const fn bytes(&self) -> usize {
        self.len().div_ceil(8)
    }

    /// How many words one row of the frame takes.
    pub(crate) const fn row_words(&self) -> usize {
        (self.frame.width as u32).div_ceil(WORD_BITS) as usize
    }

    /// The words of every row when each starts a word, with a row of margin on each side.
    #[must_use]
    pub const fn padded_row_words(&self) -> usize {
        (self.rows() + 2) * self.row_words()
    }
}

/// The index of the tile of board `B` at a `$bit` that is below the count, or for a spare bit `B::LEN`
/// or more. It is a macro because const evaluation pays for calls.
macro_rules! index_or_more {
    ($bit:expr) => {
        if const { B::SHAPE.goes_without_tables() } {
            $crate::board::Bits::<B>::index_by_rows($bit)
        } else {
            B::INDEX_TABLE[$bit] as usize
        }
    };
}

pub(crate) use index_or_more;

/// The bit layout of board `B`, as constants.
pub(crate) struct Bits<B>(PhantomData<B>);

impl<B: Board> Bits<B> {
    pub(crate) const STRIDE: i32 = B::SHAPE.frame.stride();
    pub(crate) const COUNT: u32 = B::SHAPE.bit_count;
    pub(crate) const WORDS: usize = B::SHAPE.words();
    pub(crate) const REACH: usize = B::SHAPE.reach();
    pub(crate) const MARK_MARGIN: usize = B::SHAPE.mark_margin();
    /// The whole words, and the bits more, that a step southwest moves a tile.
    pub(crate) const SOUTHWEST: (usize, u32) =
        (Self::REACH - 1, (Self::STRIDE as u32 - 1) % WORD_BITS);
    /// What a step in each direction adds to a bit position.
    pub(crate) const STEPS: [i32; 6] =
        [1, 1 - Self::STRIDE, -Self::STRIDE, -1, Self::STRIDE - 1, Self::STRIDE];

    /// The bit of the tile with an `index` below `B::LEN`.
    #[inline(always)]
    pub(crate) const fn bit_of(index: usize) -> u32 {
        if const { B::SHAPE.goes_without_tables() } {
            return Self::bit_by_rows(index) as u32;
        }
        let high: u8 =
            if const { B::SHAPE.has_wide_gaps() } { B::GAP_TABLE[B::LEN + index] } else { 0 };
        index as u32 + B::GAP_TABLE[index] as u32 + ((high as u32) << 8)
    }

    /// The index of the tile at `bit`, if there is one.
    #[inline(always)]
    pub(crate) const fn index_at(bit: u32) -> Option<usize> {
        if bit >= Self::COUNT {
            return None;
        }
        let index: usize = index_or_more!(bit as usize);
        if index < B::LEN { Some(index) } else { None }
    }

    // These loops are not inlined, so that each is in flash once for a board.

    #[inline(never)]
    const fn bit_by_rows(index: usize) -> usize {
        B::SHAPE.bit_by_rows(index)
    }

    #[inline(never)]
    pub(crate) const fn hex_by_rows(index: usize) -> Hex {
        B::SHAPE.hex_by_rows(index)
    }

    #[inline(never)]
    pub(crate) const fn index_by_rows(bit: usize) -> usize {
        if let Some(index) = B::SHAPE.index_by_rows(bit) { index } else { usize::MAX }
    }

    /// The bit next to `bit`. Above the first row it wraps to a position past every word.
    #[inline(always)]
    pub(crate) const fn step(bit: u32, direction: HexDirection) -> u32 {
        let steps: &[i32; 6] = &Self::STEPS;
        bit.wrapping_add(steps[direction.index()] as u32)
    }
}
