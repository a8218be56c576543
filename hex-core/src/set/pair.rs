//! Sets of at most two 64-bit words, such as a chess engine's.
//!
//! Such a set stays in registers as long as no word is picked by a run-time index. So a tile is a
//! mask over both words, from a table. Narrower targets have no such path, and link no table.

use core::marker::PhantomData;

use super::words::{highest_bit, lowest_bit};
use crate::board::{Bits, Board, Tile, WORD_BITS, Word};

const BITS: usize = 128;

/// One word or two, as two. This and `store!` are macros because const evaluation pays for calls.
macro_rules! read {
    ($words:expr) => {
        match *$words {
            [low, high] => [low, high],
            [low] => [low, 0],
            _ => [0, 0],
        }
    };
}

macro_rules! store {
    ($words:expr, $pair:expr) => {
        match ($words, $pair) {
            ([low, high], pair) => [*low, *high] = pair,
            ([low], pair) => *low = pair[0],
            _ => {}
        }
    };
}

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

    #[inline]
    pub(super) const fn contains(words: &[Word], tile: Tile<B>) -> bool {
        let ([low, high], mask) = (read!(words), Self::MASKS[tile.index() % BITS]);
        low & mask[0] | high & mask[1] != 0
    }

    /// Puts `tile` in or out, and tells whether it was there.
    #[inline]
    pub(super) const fn replace(words: &mut [Word], tile: Tile<B>, member: bool) -> bool {
        let ([low, high], [a, b]) = (read!(words), Self::MASKS[tile.index() % BITS]);
        store!(words, if member { [low | a, high | b] } else { [low & !a, high & !b] });
        low & a | high & b != 0
    }

    #[inline]
    pub(super) const fn is_empty(words: &[Word]) -> bool {
        let [low, high] = read!(words);
        low | high == 0
    }

    #[inline]
    pub(super) const fn first(words: &[Word]) -> Option<Tile<B>> {
        match read!(words) {
            [0, 0] => None,
            [0, high] => Self::tile(lowest_bit(1, high)),
            [low, _] => Self::tile(lowest_bit(0, low)),
        }
    }

    #[inline]
    pub(super) const fn last(words: &[Word]) -> Option<Tile<B>> {
        let [low, high] = read!(words);
        match [high, low] {
            [0, 0] => None,
            [0, _] => Self::tile(highest_bit(0, low)),
            _ => Self::tile(highest_bit(1, high)),
        }
    }

    #[inline]
    pub(super) const fn take_first(words: &mut [Word]) -> Option<Tile<B>> {
        let (bit, rest) = match read!(words) {
            [0, 0] => return None,
            [0, high] => (lowest_bit(1, high), [0, high & (high - 1)]),
            [low, high] => (lowest_bit(0, low), [low & (low - 1), high]),
        };
        store!(words, rest);
        Self::tile(bit)
    }

    #[inline]
    const fn tile(bit: u32) -> Option<Tile<B>> {
        Tile::from_index(Self::INDICES[bit as usize % BITS])
    }
}
