//! Moving, growing and shrinking a set.

use super::HexSet;
use super::words::{shifted, word_at};
use crate::board::{Bits, Board, WORD_BITS, Word};
use crate::coord::HexDirection;
use crate::support::array::{as_mut_slice, as_slice, filled};

impl<B: Board> HexSet<B> {
    /// Every tile moved one step in `direction`. Those that leave the board are dropped.
    #[inline]
    #[must_use]
    #[doc(alias = "translate")]
    pub const fn shift(self, direction: HexDirection) -> Self {
        let (words, board): (&[Word], &[Word]) = (self.words(), as_slice(B::ALL_WORDS));
        let step: i32 = Bits::<B>::step(0, direction) as i32;
        set_from_words!(|index| shifted(words, index, step) & board[index])
    }

    /// The set and every tile next to it.
    #[inline]
    #[must_use]
    #[doc(alias = "dilate")]
    pub const fn grow(self) -> Self {
        // Smearing a tile east makes a pair, and smearing that southwest a block of four. The block
        // and its image to the northwest are the tile with its six neighbors.
        let (tiles, (words, shift), top) = (self.words(), Bits::<B>::SOUTHWEST, WORD_BITS - 1);
        let mut blocks: B::PerPaddedWord<Word> = filled(0);
        let blocks = as_mut_slice(&mut blocks);
        let mut index = 0;
        while index < Bits::<B>::WORDS {
            (blocks[index], index) = (tiles[index], index + 1);
        }
        let (mut index, mut carry, mut last_pair, mut spill) = (0, 0, 0, 0);
        while index < Bits::<B>::WORDS + Bits::<B>::REACH {
            let word = blocks[index];
            let pair = word | word << 1 | carry;
            let above = match (words, index.wrapping_sub(words)) {
                (0, _) => pair,
                (1, _) => last_pair,
                (_, index) => word_at(tiles, index) | shifted(tiles, index, 1),
            };
            blocks[index] = pair | above << shift | spill;
            (carry, last_pair, spill) = (word >> top, pair, above >> 1 >> (top - shift));
            index += 1;
        }
        let board = as_slice(B::ALL_WORDS);
        set_from_words!(|index| {
            let below =
                blocks[index + words] >> 1 >> shift | blocks[index + words + 1] << (top - shift);
            (blocks[index] | below) & board[index]
        })
    }

    /// The tiles whose six neighbors are all in the set, so none at the edge of the board.
    #[inline]
    #[must_use]
    #[doc(alias = "erode")]
    pub const fn shrink(self) -> Self {
        let words: &[Word] = self.words();
        set_from_words!(|index| {
            let [e, ne, nw, w, sw, se] = neighbor_words::<B>(words, index);
            words[index] & e & ne & nw & w & sw & se
        })
    }

    /// The tiles that [`shrink`](Self::shrink) removes: the set's own outer layer.
    #[inline]
    #[must_use]
    pub const fn border(self) -> Self {
        self.difference(self.shrink())
    }
}

/// Word `index` of the set after one step in each direction.
#[inline(always)]
const fn neighbor_words<B: Board>(words: &[Word], index: usize) -> [Word; 6] {
    let [e, ne, nw, w, sw, se] = Bits::<B>::STEPS;
    [
        shifted(words, index, e),
        shifted(words, index, ne),
        shifted(words, index, nw),
        shifted(words, index, w),
        shifted(words, index, sw),
        shifted(words, index, se),
    ]
}
