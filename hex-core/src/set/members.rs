//! Building a set from tiles, and reading its tiles.

use super::HexSet;
use super::pair::Pair;
use super::words::{add_bits, has_bit, highest_bit, locate, lowest_bit, take_bit};
use crate::board::{Bits, Board, Tile, Word};
use crate::coord::Hex;
use crate::map::HexMap;
use crate::support::array::filled;

impl<B: Board> HexSet<B> {
    /// No tile.
    pub const EMPTY: Self = Self { words: filled(0) };

    /// Every tile of the board.
    pub const ALL: Self = Self { words: *B::ALL_WORDS };

    /// Whether `tile` is in the set.
    #[inline]
    #[must_use]
    pub const fn contains(&self, tile: Tile<B>) -> bool {
        if Pair::<B>::FITS {
            return Pair::contains(self.words(), tile);
        }
        has_bit(self.words(), tile.bit())
    }

    /// Adds `tile`, and tells whether it is new.
    #[inline]
    pub const fn insert(&mut self, tile: Tile<B>) -> bool {
        if Pair::<B>::FITS {
            return !Pair::replace(self.words_mut(), tile, true);
        }
        let is_new: bool = !self.contains(tile);
        let (index, mask) = locate(tile.bit());
        add_bits(self.words_mut(), index, mask);
        is_new
    }

    /// Takes `tile` out, and tells whether it was there.
    #[inline]
    pub const fn remove(&mut self, tile: Tile<B>) -> bool {
        if Pair::<B>::FITS {
            return Pair::replace(self.words_mut(), tile, false);
        }
        take_bit(self.words_mut(), tile.bit())
    }

    /// Takes every tile out.
    #[inline]
    pub const fn clear(&mut self) {
        *self = Self::EMPTY;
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
        if Pair::<B>::FITS {
            return Pair::<B>::is_empty(self.words());
        }
        let mut rest: &[Word] = self.words();
        while let [0, tail @ ..] = rest {
            rest = tail;
        }
        rest.is_empty()
    }

    /// The tiles for which `is_member` holds. In a const, use [`from_map`](Self::from_map).
    #[must_use]
    pub fn from_fn(mut is_member: impl FnMut(Tile<B>) -> bool) -> Self {
        Tile::all().filter(|&tile: &Tile<B>| is_member(tile)).collect()
    }

    /// The tiles where `map` is `true`.
    #[must_use]
    pub const fn from_map(map: &HexMap<B, bool>) -> Self {
        let mut set: Self = Self::EMPTY;
        let mut entries = map.iter();
        while let Some((tile, is_member)) = entries.next() {
            if *is_member {
                set.insert(tile);
            }
        }
        set
    }

    /// The first tile in reading order.
    #[inline]
    #[must_use]
    pub const fn first(&self) -> Option<Tile<B>> {
        if Pair::<B>::FITS {
            return Pair::first(self.words());
        }
        let (words, mut index) = (self.words(), 0);
        while index < Bits::<B>::WORDS {
            if words[index] != 0 {
                return Tile::at_bit(lowest_bit(index, words[index]));
            }
            index += 1;
        }
        None
    }

    /// The last tile in reading order.
    #[inline]
    #[must_use]
    pub const fn last(&self) -> Option<Tile<B>> {
        if Pair::<B>::FITS {
            return Pair::last(self.words());
        }
        let mut rest = self.words();
        while let [before @ .., bits] = rest {
            if *bits != 0 {
                return Tile::at_bit(highest_bit(before.len(), *bits));
            }
            rest = before;
        }
        None
    }

    /// The tile with `n` others before it in reading order, or `None` from `len()` on.
    #[inline]
    #[must_use]
    pub const fn nth(&self, mut n: usize) -> Option<Tile<B>> {
        let words: &[Word] = self.words();
        let mut index: usize = 0;
        while index < Bits::<B>::WORDS {
            let mut bits: Word = words[index];
            if let Some(beyond) = n.checked_sub(bits.count_ones() as usize) {
                n = beyond;
                index += 1;
                continue;
            }
            while n > 0 {
                bits &= bits - 1;
                n -= 1;
            }
            return Tile::at_bit(lowest_bit(index, bits));
        }
        None
    }
}

impl<B: Board> From<Tile<B>> for HexSet<B> {
    #[inline]
    fn from(tile: Tile<B>) -> Self {
        Self::EMPTY.with(tile)
    }
}

impl<B: Board> Extend<Tile<B>> for HexSet<B> {
    fn extend<I: IntoIterator<Item = Tile<B>>>(&mut self, tiles: I) {
        for tile in tiles {
            self.insert(tile);
        }
    }
}

/// Positions off the board are left out.
impl<B: Board> Extend<Hex> for HexSet<B> {
    fn extend<I: IntoIterator<Item = Hex>>(&mut self, hexes: I) {
        self.extend(hexes.into_iter().filter_map(Tile::<B>::new));
    }
}

/// Collects tiles, or positions clipped to the board.
impl<B: Board, T> FromIterator<T> for HexSet<B>
where
    Self: Extend<T>,
{
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut set: Self = Self::EMPTY;
        set.extend(items);
        set
    }
}
