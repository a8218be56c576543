//! A number from 0 to 6 for each tile, in three bitboards.

use core::fmt;

use crate::board::{Bits, Board, Tile, Word};
use crate::set::HexSet;
use crate::set::words::locate;
use crate::support::array::{as_mut_slice, as_slice};
use crate::support::invariant::{element, surely};

/// The answer of [`Terrain::neighbor_counts`](crate::Terrain::neighbor_counts): a number from 0 to 6
/// for each tile of the board.
///
/// ```
/// use hex_core::{HexSet, NeighborCounts, Terrain, board};
///
/// board!(Small = hexagon(1));
/// const EXITS: NeighborCounts<Small> = Terrain::new(&HexSet::ALL).neighbor_counts(HexSet::ALL);
/// assert_eq!([EXITS.exactly(3).len(), EXITS.exactly(6).len()], [6, 1]);
/// assert_eq!(EXITS.at_least(4).first().map(|center| EXITS.at(center)), Some(6));
/// ```
#[derive(Clone, Copy)]
pub struct NeighborCounts<B: Board> {
    /// For each word of a set, its counts' ones, twos and fours. Spare bits hold anything.
    pub(in crate::search) digits: B::PerWord<[Word; 3]>,
}

/// The set whose each word is `$word`, of the counts' digits.
macro_rules! tiles_where {
    ($counts:expr, |$ones:ident, $twos:ident, $fours:ident| $word:expr) => {{
        let mut tiles: HexSet<B> = HexSet::ALL;
        let (words, digits, mut index) = (tiles.words_mut(), as_slice(&$counts.digits), 0);
        while index < Bits::<B>::WORDS {
            let [$ones, $twos, $fours] = digits[index];
            words[index] &= $word;
            index += 1;
        }
        tiles
    }};
}

impl<B: Board> NeighborCounts<B> {
    /// The tiles whose count is `count`.
    #[inline]
    #[must_use]
    pub const fn exactly(&self, count: u32) -> HexSet<B> {
        let [one, two, four] = Self::digits_of(count);
        tiles_where!(self, |ones, twos, fours| !((ones ^ one) | (twos ^ two) | (fours ^ four)))
    }

    /// The tiles whose count is `count` or more.
    #[inline]
    #[must_use]
    pub const fn at_least(&self, count: u32) -> HexSet<B> {
        let [one, two, four] = Self::digits_of(count);
        // Those from which `count` can be subtracted with no borrow.
        tiles_where!(self, |ones, twos, fours| {
            let borrow: Word = majority(!twos, two, !ones & one);
            !majority(!fours, four, borrow)
        })
    }

    /// The count of `tile`.
    #[inline]
    #[must_use]
    pub const fn at(&self, tile: Tile<B>) -> u32 {
        let (index, mask) = locate(tile.bit());
        let [ones, twos, fours] = element!(as_slice(&self.digits), index, [0; 3]);
        (ones & mask != 0) as u32
            | ((twos & mask != 0) as u32) << 1
            | ((fours & mask != 0) as u32) << 2
    }

    /// Adds one to the count of the tile at `bit`.
    #[inline]
    pub(in crate::search) const fn add_one(&mut self, (index, mask): (usize, Word)) {
        if surely!(index < Bits::<B>::WORDS) {
            let [ones, twos, fours] = &mut as_mut_slice(&mut self.digits)[index];
            *fours |= mask & *ones & *twos;
            *twos ^= mask & *ones;
            *ones ^= mask;
        }
    }

    /// Each digit of `count`, in every bit of a word. No tile has 7.
    #[inline]
    const fn digits_of(count: u32) -> [Word; 3] {
        let count: Word = if count < 7 { count as Word } else { 7 };
        [(count & 1).wrapping_neg(), (count >> 1 & 1).wrapping_neg(), (count >> 2).wrapping_neg()]
    }
}

/// The bits that two or more of the three words have: the carry of their sum.
#[inline]
pub(in crate::search) const fn majority(a: Word, b: Word, c: Word) -> Word {
    a & b | (a ^ b) & c
}

impl<B: Board> fmt::Debug for NeighborCounts<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(Tile::all().map(|tile| (tile, self.at(tile)))).finish()
    }
}
