//! Iterating over a set.

use core::fmt;
use core::num::NonZeroUsize;

use super::HexSet;
use super::pair::Pair;
use super::places::{split_lowest, take_highest};
use crate::board::{Bits, Board, Tile, WORD_BITS, Word};
use crate::support::control::some;
use crate::support::iterator::forward_iterator;

/// How many tile indices an iterator has in view: a word's, but none on an AVR, which avoids tables.
const WINDOW: usize = if cfg!(target_arch = "avr") { 0 } else { WORD_BITS as usize };

impl<B: Board> HexSet<B> {
    /// The tiles, in reading order, or from the back with [`rev`](Iterator::rev).
    #[inline]
    pub const fn iter(&self) -> SetIter<B> {
        let indices: &[u16; WINDOW] = SetIter::<B>::LAST_INDICES;
        SetIter { front: 0, indices, index: 0, end: Bits::<B>::WORDS, rest: *self }
    }
}

/// The tiles of [`HexSet::iter`]. It holds a copy of the set.
#[derive(Clone)]
#[must_use = "an iterator does nothing until it is iterated"]
#[repr(C)] // With `rest` last, no index reaches the other fields, so they stay in registers.
pub struct SetIter<B: Board> {
    /// The tiles that are left: some of the word before `index`, and the `rest` from there on.
    front: Word,
    /// The tile index at each bit of `front`. It has an entry for every bit, so none is checked.
    indices: &'static [u16; WINDOW],
    index: usize,
    /// The words of `rest` from here on are empty.
    end: usize,
    rest: HexSet<B>,
}

impl<B: Board> SetIter<B> {
    const HAS_WINDOW: bool = WINDOW > 0 && Bits::<B>::COUNT >= WORD_BITS;

    /// The board may end inside its last word, which is moved up by this much to fit its indices.
    const LAST_SHIFT: u32 = Bits::<B>::COUNT.wrapping_neg() % WORD_BITS;
    const LAST_INDICES: &'static [u16; WINDOW] = match B::INDEX_TABLE.last_chunk() {
        Some(indices) if Self::HAS_WINDOW => indices,
        _ => &[0; WINDOW],
    };

    /// The next tile; the const twin of [`Iterator::next`].
    #[inline]
    pub const fn next(&mut self) -> Option<Tile<B>> {
        if Pair::<B>::FITS {
            return Pair::take_first(self.rest.words_mut());
        }
        let front: NonZeroUsize = match NonZeroUsize::new(self.front) {
            Some(front) => front,
            None => some!(self.next_word()),
        };
        let place: u32;
        (place, self.front) = split_lowest(front);
        self.tile_at(place)
    }

    /// Moves on to the next word that has a tile, and gives it as the new `front`.
    #[inline(always)]
    const fn next_word(&mut self) -> Option<NonZeroUsize> {
        let (words, mut index) = (self.rest.words(), self.index);
        while index < Bits::<B>::WORDS {
            let mut word: Word = words[index];
            if word != 0 {
                self.index = index + 1;
                if Self::HAS_WINDOW {
                    match B::INDEX_TABLE.split_at(index * WINDOW).1.first_chunk() {
                        Some(indices) => self.indices = indices,
                        None => {
                            (word, self.indices) = (word << Self::LAST_SHIFT, Self::LAST_INDICES);
                        }
                    }
                }
                return NonZeroUsize::new(word);
            }
            index += 1;
        }
        self.index = Bits::<B>::WORDS;
        None
    }

    /// The tile at a bit of `front`.
    #[inline(always)]
    const fn tile_at(&self, place: u32) -> Option<Tile<B>> {
        if Self::HAS_WINDOW {
            let index: u16 = self.indices[(place % WORD_BITS) as usize];
            // The index is always a tile's. A clamp says so most cheaply on a host, and a test on a chip.
            if WORD_BITS == 64 {
                Some(Tile::stored(index))
            } else {
                Tile::from_index(index as usize)
            }
        } else {
            Tile::at_bit((self.index as u32 - 1) * WORD_BITS + place)
        }
    }

    /// The last tile that is left; the const twin of [`DoubleEndedIterator::next_back`].
    #[inline]
    pub const fn next_back(&mut self) -> Option<Tile<B>> {
        let words = self.rest.words_mut();
        while self.end > self.index && self.end <= Bits::<B>::WORDS {
            let index = self.end - 1;
            if words[index] != 0 {
                return Tile::at_bit(index as u32 * WORD_BITS + take_highest(&mut words[index]));
            }
            self.end = index;
        }
        if self.front == 0 {
            return None;
        }
        let place: u32 = take_highest(&mut self.front);
        self.tile_at(place)
    }

    /// How many tiles are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        let (words, mut index) = (self.rest.words(), self.index);
        let mut len: usize = self.front.count_ones() as usize;
        while index < Bits::<B>::WORDS {
            len += words[index].count_ones() as usize;
            index += 1;
        }
        len
    }
}

forward_iterator!(impl[B: Board] SetIter<B> => Tile<B> {
    #[inline]
    fn count(self) -> usize {
        Self::len(&self)
    }

    #[inline]
    fn last(mut self) -> Option<Tile<B>> {
        Self::next_back(&mut self)
    }
});

impl<B: Board> ExactSizeIterator for SetIter<B> {}

impl<B: Board> DoubleEndedIterator for SetIter<B> {
    #[inline]
    fn next_back(&mut self) -> Option<Tile<B>> {
        Self::next_back(self)
    }
}

impl<B: Board> fmt::Debug for SetIter<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SetIter")?;
        f.debug_list().entries(self.clone()).finish()
    }
}

impl<B: Board> IntoIterator for HexSet<B> {
    type Item = Tile<B>;
    type IntoIter = SetIter<B>;

    fn into_iter(self) -> SetIter<B> {
        self.iter()
    }
}

impl<B: Board> IntoIterator for &HexSet<B> {
    type Item = Tile<B>;
    type IntoIter = SetIter<B>;

    fn into_iter(self) -> SetIter<B> {
        self.iter()
    }
}
