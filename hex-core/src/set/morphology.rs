//! Moving, growing and shrinking a set.

use super::HexSet;
use super::words::{add_bits_from, bits_from, shifted, word_at};
use crate::board::{Bits, Board, WORD_BITS, Word};
use crate::coord::{HexDirection, HexVector};
use crate::support::array::{as_mut_slice, as_slice, filled};

impl<B: Board> HexSet<B> {
    /// Every tile moved one step in `direction`. Those that leave the board are dropped.
    #[inline]
    #[must_use]
    pub const fn shift(self, direction: HexDirection) -> Self {
        let (words, board): (&[Word], &[Word]) = (self.words(), as_slice(B::ALL_WORDS));
        let step: i32 = Bits::<B>::step(0, direction) as i32;
        set_from_words!(|index| shifted(words, index, step) & board[index])
    }

    /// Every tile moved by `vector`. Those that land off the board are dropped.
    ///
    /// ```
    /// use hex_core::{board, hex_set, vector};
    ///
    /// board!(Lane = rhombus(5, 1));
    /// assert_eq!(hex_set!(Lane, "##..#").translate(vector!(2, 0)), hex_set!(Lane, "..##."));
    /// ```
    #[must_use]
    pub const fn translate(self, vector: HexVector) -> Self {
        // One shift of all the words would carry tiles over the spare bits, into another row.
        let (frame, q, r) = (B::SHAPE.frame, vector.q as i32, vector.r as i32);
        let (mut row, end) = if r < 0 { (-r, frame.height) } else { (0, frame.height - r) };
        let mut moved = Self::EMPTY;
        while row < end {
            // The part of this row of the frame that lands in the frame.
            let (here, there) = (frame.first_q(row), frame.first_q(row + r) - q);
            let (first_q, lost) =
                if here < there { (there, there - here) } else { (here, here - there) };
            let (mut from, mut to) =
                (B::SHAPE.bit(first_q, row), B::SHAPE.bit(first_q + q, row + r));
            let (mut left, word) = (frame.width - lost, WORD_BITS as i32);
            while left > 0 {
                let mask = if left < word { (1 << left) - 1 } else { Word::MAX };
                add_bits_from(moved.words_mut(), to, bits_from(self.words(), from) & mask);
                (from, to, left) = (from + word, to + word, left - word);
            }
            row += 1;
        }
        moved.intersection(Self::ALL)
    }

    /// The set and every tile next to it.
    #[inline]
    #[must_use]
    #[doc(alias = "dilate")]
    pub const fn grow(mut self) -> Self {
        self.grow_in_place();
        self
    }

    /// Adds every tile next to the set, as [`grow`](Self::grow) does. Where a row is shorter than two
    /// machine words, it puts no second set on the stack.
    #[inline]
    pub const fn grow_in_place(&mut self) {
        // Smearing a tile east makes a pair, and smearing that southwest a block of four. The block
        // and its image to the northwest are the tile with its six neighbors.
        let ((words, shift), top) = (Bits::<B>::SOUTHWEST, WORD_BITS - 1);
        let (tiles, board) = (self.words_mut(), as_slice(B::ALL_WORDS));
        if words > 1 {
            return grow_long_rows::<B>(tiles);
        }
        // A word is written once the blocks below it are known, when it has long been read.
        let (mut carry, mut last_pair, mut spill, mut last_block, mut pending) = (0, 0, 0, 0, 0);
        macro_rules! feed {
            ($word:expr) => {{
                let word: Word = $word;
                let pair = word | word << 1 | carry;
                let above = if words == 0 { pair } else { last_pair };
                let block = pair | above << shift | spill;
                let (low, high) = (block << (top - shift), block >> 1 >> shift);
                let done = pending | low;
                pending = high | if words == 0 { block } else { last_block };
                (carry, last_pair, spill) = (word >> top, pair, above >> 1 >> (top - shift));
                last_block = block;
                done
            }};
        }
        let (mut index, reach) = (0, Bits::<B>::REACH);
        while index < reach {
            _ = feed!(word_at(tiles, index));
            index += 1;
        }
        index = 0;
        while index + reach < Bits::<B>::WORDS {
            tiles[index] = feed!(tiles[index + reach]) & board[index];
            index += 1;
        }
        while index < Bits::<B>::WORDS {
            tiles[index] = feed!(0) & board[index];
            index += 1;
        }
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

/// Growing where a step spans more words than a loop can carry, so that the blocks need a buffer.
#[inline]
const fn grow_long_rows<B: Board>(tiles: &mut [Word]) {
    let ((words, shift), top) = (Bits::<B>::SOUTHWEST, WORD_BITS - 1);
    let mut blocks: B::PerPaddedWord<Word> = filled(0);
    let (blocks, board) = (as_mut_slice(&mut blocks), as_slice(B::ALL_WORDS));
    let (mut index, mut carry, mut spill) = (0, 0, 0);
    while index < Bits::<B>::WORDS + Bits::<B>::REACH {
        let (word, far) = (word_at(tiles, index), index.wrapping_sub(words));
        let above = word_at(tiles, far) | shifted(tiles, far, 1);
        blocks[index] = word | word << 1 | carry | above << shift | spill;
        (carry, spill, index) = (word >> top, above >> 1 >> (top - shift), index + 1);
    }
    index = 0;
    while index < Bits::<B>::WORDS {
        let below =
            blocks[index + words] >> 1 >> shift | blocks[index + words + 1] << (top - shift);
        tiles[index] = (blocks[index] | below) & board[index];
        index += 1;
    }
}

/// Word `index` of the set after one step in each direction.
#[inline]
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
