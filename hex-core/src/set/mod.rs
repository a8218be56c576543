//! Sets of tiles, as bitboards.

/// The set whose word `$index` is `$word`.
macro_rules! set_from_words {
    (|$index:ident| $word:expr) => {{
        let mut set: HexSet<B> = HexSet::EMPTY;
        let words: &mut [$crate::board::Word] = set.words_mut();
        let mut $index: usize = 0;
        while $index < $crate::board::Bits::<B>::WORDS {
            words[$index] = $word;
            $index += 1;
        }
        set
    }};
}

mod algebra;
mod bytes;
mod members;
mod morphology;
pub(crate) mod words;

use core::hash::{Hash, Hasher};

pub use bytes::{BytesError, SetBytes};
pub use members::SetIter;
pub(crate) use morphology::neighbor_words;

use crate::board::{Bits, Board, Tile, Word};
use crate::support::array::{as_mut_slice, as_slice, filled};
use words::{add_bits, has_bit, locate, take_bit};

/// A set of tiles of board `B`, at about a bit a tile.
///
/// Searches are methods of the set of open tiles, and a set prints as a picture that parses back.
///
/// ```
/// use hex_core::{HexSet, board, hex_set, tile};
///
/// board!(Small = hexagon(1));
/// const WALLS: HexSet<Small> = hex_set!(Small, "
///      . #
///     . # .
///      . .");
/// let open = !WALLS;
/// assert_eq!(open.len(), 5);
/// assert_eq!(open.steps(tile!(Small, -1, 0), tile!(Small, 1, 0)), Some(3));
/// ```
#[derive(Clone, Copy)]
pub struct HexSet<B: Board> {
    /// Spare bits are always clear.
    pub(crate) words: B::PerWord<Word>,
}

impl<B: Board> HexSet<B> {
    /// No tile.
    pub const EMPTY: Self = Self { words: filled(0) };

    /// Every tile of the board.
    pub const ALL: Self = Self { words: *B::ALL_WORDS };

    /// Whether `tile` is in the set.
    #[inline]
    #[must_use]
    pub const fn contains(&self, tile: Tile<B>) -> bool {
        has_bit(self.words(), tile.bit())
    }

    /// Adds `tile`, and tells whether it is new.
    #[inline]
    pub const fn insert(&mut self, tile: Tile<B>) -> bool {
        let is_new: bool = !self.contains(tile);
        let (index, mask) = locate(tile.bit());
        add_bits(self.words_mut(), index, mask);
        is_new
    }

    /// Takes `tile` out, and tells whether it was there.
    #[inline]
    pub const fn remove(&mut self, tile: Tile<B>) -> bool {
        take_bit(self.words_mut(), tile.bit())
    }

    /// This set and `tile`.
    #[inline]
    #[must_use]
    pub const fn with(mut self, tile: Tile<B>) -> Self {
        self.insert(tile);
        self
    }

    /// This set less `tile`.
    #[inline]
    #[must_use]
    pub const fn without(mut self, tile: Tile<B>) -> Self {
        self.remove(tile);
        self
    }

    /// The number of tiles in the set.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        let words: &[Word] = self.words();
        let (mut len, mut index): (usize, usize) = (0, 0);
        while index < Bits::<B>::WORDS {
            len += words[index].count_ones() as usize;
            index += 1;
        }
        len
    }

    /// Whether the set has no tile.
    #[inline]
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        let mut rest: &[Word] = self.words();
        while let [0, tail @ ..] = rest {
            rest = tail;
        }
        rest.is_empty()
    }

    #[inline(always)]
    pub(crate) const fn words(&self) -> &[Word] {
        as_slice(&self.words)
    }

    #[inline(always)]
    pub(crate) const fn words_mut(&mut self) -> &mut [Word] {
        as_mut_slice(&mut self.words)
    }
}

impl<B: Board> Default for HexSet<B> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<B: Board> PartialEq for HexSet<B> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.words() == other.words()
    }
}

impl<B: Board> Eq for HexSet<B> {}

impl<B: Board> Hash for HexSet<B> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.words().hash(state);
    }
}
