//! Searches whose answer is a set of tiles.

use super::terrain::Terrain;
use super::wave::Wave;
use crate::board::{Board, Tile, Word};
use crate::set::HexSet;
use crate::set::words::{add_bits, word_at};
use crate::support::control::some;
use crate::support::iterator::forward_iterator;
use crate::walls::WallSet;

impl<B: Board> Terrain<'_, B> {
    #[inline(always)]
    const fn within(self, from: Tile<B>, steps: u32) -> HexSet<B> {
        let mut wave: Wave<B> = Wave::STILL;
        wave.start_at(self, from);
        while wave.steps < steps && wave.advance(self) {}
        self.open_tiles().difference(wave.unseen).with(from)
    }
}

/// Searches on the set of open tiles. A start tile always counts as open; every other tile on the
/// way, the goal too, must be in the set.
impl<B: Board> HexSet<B> {
    /// Every tile that can be reached from `from`, which is among them.
    #[must_use]
    #[doc(alias = "reachable", alias = "flood_fill")]
    pub const fn flood(&self, from: Tile<B>) -> Self {
        self.within(from, u32::MAX)
    }

    /// Every tile that can be reached from `from` in `steps` steps or fewer.
    #[must_use]
    pub const fn within(&self, from: Tile<B>, steps: u32) -> Self {
        self.terrain().within(from, steps)
    }

    /// The tiles that one of `ours` reaches before any of `theirs` does. A tie is nobody's.
    ///
    /// ```
    /// use hex_core::{HexSet, board, hex_set};
    ///
    /// board!(Lane = rhombus(5, 1));
    /// let (ours, theirs) = (hex_set!(Lane, "#...."), hex_set!(Lane, "....#"));
    /// assert_eq!(HexSet::ALL.territory(ours, theirs), hex_set!(Lane, "##..."));
    /// ```
    #[must_use]
    #[doc(alias = "voronoi")]
    pub const fn territory(&self, ours: Self, theirs: Self) -> Self {
        let terrain: Terrain<'_, B> = self.terrain();
        let mut won: Self = ours.difference(theirs);
        let mut our_wave: Wave<B> = Wave::STILL;
        our_wave.start_among(terrain, &won);
        let mut their_wave: Wave<B> = Wave::STILL;
        their_wave.start_among(terrain, &theirs);
        // Every tile on a shortest way to a won tile is won, so a level without one is the last.
        let mut gained: Word = 1;
        while gained != 0 && our_wave.advance(terrain) {
            their_wave.advance(terrain);
            gained = 0;
            let (mut number, end) = our_wave.chunks();
            while number < end {
                let (index, bits) = our_wave.chunk(number);
                let first_here: Word = bits & word_at(their_wave.unseen.words(), index);
                add_bits(won.words_mut(), index, first_here);
                gained |= first_here;
                number += 1;
            }
        }
        won
    }

    /// The connected parts of the set, in the reading order of their first tiles.
    #[doc(alias = "components")]
    pub const fn regions(&self) -> Regions<B> {
        Regions { rest: *self }
    }
}

impl<B: Board> WallSet<B> {
    /// Every tile that can be reached from `from` without crossing a wall.
    #[must_use]
    pub const fn flood(&self, from: Tile<B>) -> HexSet<B> {
        self.within(from, u32::MAX)
    }

    /// Every tile that can be reached from `from` in `steps` steps or fewer.
    #[must_use]
    pub const fn within(&self, from: Tile<B>, steps: u32) -> HexSet<B> {
        self.terrain().within(from, steps)
    }
}

/// The sets of [`HexSet::regions`].
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct Regions<B: Board> {
    rest: HexSet<B>,
}

impl<B: Board> Regions<B> {
    /// The next region; the const twin of [`Iterator::next`].
    pub const fn next(&mut self) -> Option<HexSet<B>> {
        let region: HexSet<B> = self.rest.flood(some!(self.rest.first()));
        self.rest = self.rest.difference(region);
        Some(region)
    }

    /// How many regions are left. It floods each to count them.
    #[must_use]
    pub const fn len(&self) -> usize {
        let (mut rest, mut len): (Self, usize) = (self.rest.regions(), 0);
        while rest.next().is_some() {
            len += 1;
        }
        len
    }
}

forward_iterator!(impl[B: Board] Regions<B> => HexSet<B>, exact);
