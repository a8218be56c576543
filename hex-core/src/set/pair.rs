//! Sets of at most two 64-bit words, such as a chess engine's.
//!
//! Such a set stays in registers as long as no word is picked by a run-time index. So a tile is a
//! mask over both words, from a table. Narrower targets have no such path, and link no table.

use core::marker::PhantomData;

use super::HexSet;
use super::words::{highest_bit, lowest_bit, word_at};
use crate::board::{Bits, Board, Tile, WORD_BITS, Word};

const BITS: usize = 128;

pub(super) struct Pair<B>(PhantomData<B>);

impl<B: Board> Pair<B> {
    pub(super) const FITS: bool = WORD_BITS == 64 && Bits::<B>::WORDS <= 2;

    /// The tile index at each bit, with an entry for every bit so that none is checked.
    const INDICES: &'static [usize; BITS] = &{
        let (mut indices, mut bit) = ([usize::MAX; BITS], 0);
        while Self::FITS && bit < B::INDEX_TABLE.len() {
            (indices[bit], bit) = (B::INDEX_TABLE[bit] as usize, bit + 1);
        }
        indices
    };

    /// The words of each tile alone.
    const MASKS: &'static [[Word; 2]; BITS] = &{
        let (mut masks, mut index) = ([[0; 2]; BITS], 0);
        while Self::FITS && index < B::LEN {
            let bit = index as u32 + B::GAP_TABLE[index] as u32;
            masks[index][(bit / WORD_BITS) as usize] = 1 << (bit % WORD_BITS);
            index += 1;
        }
        masks
    };

    #[inline(always)]
    pub(super) const fn alone(tile: Tile<B>) -> HexSet<B> {
        let mask = &Self::MASKS[tile.index() % BITS];
        set_from_words!(|index| mask[index % 2])
    }

    #[inline(always)]
    pub(super) const fn is_empty(words: &[Word]) -> bool {
        word_at(words, 0) | word_at(words, 1) == 0
    }

    #[inline(always)]
    pub(super) const fn first(words: &[Word]) -> Option<Tile<B>> {
        match (word_at(words, 0), word_at(words, 1)) {
            (0, 0) => None,
            (0, high) => Self::tile(lowest_bit(1, high)),
            (low, _) => Self::tile(lowest_bit(0, low)),
        }
    }

    #[inline(always)]
    pub(super) const fn last(words: &[Word]) -> Option<Tile<B>> {
        match (word_at(words, 1), word_at(words, 0)) {
            (0, 0) => None,
            (0, low) => Self::tile(highest_bit(0, low)),
            (high, _) => Self::tile(highest_bit(1, high)),
        }
    }

    #[inline(always)]
    pub(super) const fn take_first(set: &mut HexSet<B>) -> Option<Tile<B>> {
        let (low, high) = (word_at(set.words(), 0), word_at(set.words(), 1));
        let (bit, rest) = match (low, high) {
            (0, 0) => return None,
            (0, _) => (lowest_bit(1, high), [0, high & (high - 1)]),
            _ => (lowest_bit(0, low), [low & (low - 1), high]),
        };
        *set = set_from_words!(|index| rest[index % 2]);
        Self::tile(bit)
    }

    #[inline(always)]
    const fn tile(bit: u32) -> Option<Tile<B>> {
        Tile::from_index(Self::INDICES[bit as usize % BITS])
    }
}
