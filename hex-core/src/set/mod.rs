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

// First, since rustdoc lists methods by module.
mod members;

mod algebra;
mod bytes;
mod iter;
mod morphology;
mod outlines;
mod pair;
pub(crate) mod places;
pub(crate) mod words;

use core::cmp::Ordering;
use core::hash::{Hash, Hasher};

pub use bytes::{BytesError, SetBytes};
pub use iter::SetIter;
pub use outlines::{Outline, Outlines};

use crate::board::{Board, WORD_BITS, Word};
use crate::support::array::{as_mut_slice, as_slice};

/// A set of tiles of board `B`, at about a bit a tile.
///
/// A set prints as a picture that parses back. A set of open tiles is searched as a
/// [`Terrain`](crate::Terrain), and has shortcuts for that.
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
    #[inline]
    pub(crate) const fn words(&self) -> &[Word] {
        as_slice(&self.words)
    }

    #[inline]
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
        // Slices are compared by `memcmp`, which has vectors on a host but goes by bytes on a chip.
        if const { WORD_BITS == 64 && !pair::Pair::<B>::FITS } {
            return self.words() == other.words();
        }
        self.has_same_tiles(other)
    }
}

impl<B: Board> Eq for HexSet<B> {}

/// The order of [`HexSet::compare`], which is not inclusion.
impl<B: Board> Ord for HexSet<B> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.compare(*other)
    }
}

impl<B: Board> PartialOrd for HexSet<B> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<B: Board> Hash for HexSet<B> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.words().hash(state);
    }
}
