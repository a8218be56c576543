//! Moving, growing and shrinking a set.

use super::HexSet;
use super::words::shifted;
use crate::board::{Bits, Board, Word};
use crate::coord::HexDirection;
use crate::support::array::as_slice;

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
        let (words, board): (&[Word], &[Word]) = (self.words(), as_slice(B::ALL_WORDS));
        set_from_words!(|index| {
            let [e, ne, nw, w, sw, se] = neighbor_words::<B>(words, index);
            (words[index] | e | ne | nw | w | sw | se) & board[index]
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
