//! The connected parts of a terrain, flooded one at a time.

use core::fmt;

use crate::board::{Bits, Board, Word};
use crate::search::Terrain;
use crate::search::engines::levels::Mark;
use crate::search::engines::wave::Wave;
use crate::set::HexSet;
use crate::set::words::add_bits;
use crate::support::in_place::{Filled, Room, in_place};
use crate::support::iterator::forward_iterator;

/// The sets of [`Terrain::regions`].
#[derive(Clone)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct Regions<'a, B: Board, const WALLS: bool = false, const WRAPS: bool = false> {
    terrain: Terrain<'a, B, WALLS, WRAPS>,
    /// One wave floods them all, so that a region costs no more than its tiles.
    wave: Wave<B>,
    /// The words before this have no tile left.
    index: usize,
}

impl<'a, B: Board, const WALLS: bool, const WRAPS: bool> Regions<'a, B, WALLS, WRAPS> {
    pub(crate) const fn new(terrain: Terrain<'a, B, WALLS, WRAPS>, open: &[Word]) -> Self {
        let mut regions = Self { terrain, wave: Wave::new(), index: 0 };
        regions.wave.start_among(open, &[]);
        regions
    }

    /// The next region; the const twin of [`Iterator::next`].
    pub const fn next(&mut self) -> Option<HexSet<B>> {
        in_place!(|room| self.next_in(room))
    }

    #[inline(never)]
    const fn next_in<'r>(
        &mut self,
        room: Room<'r, Option<HexSet<B>>>,
    ) -> Filled<'r, Option<HexSet<B>>> {
        let filled = room.fill(Some(HexSet::EMPTY));
        if let Some(region) = filled.0 {
            if !self.flood_into(region.words_mut()) {
                *filled.0 = None;
            }
        }
        filled
    }

    /// How many regions are left. It floods each to count them.
    #[must_use]
    pub const fn len(&self) -> usize {
        let (mut rest, mut len) = (Self { ..*self }, 0);
        while rest.flood_into(&mut []) {
            len += 1;
        }
        len
    }

    /// Tells whether there was another region.
    const fn flood_into(&mut self, region: &mut [Word]) -> bool {
        while self.wave.unseen(self.index) == 0 {
            if self.index >= Bits::<B>::WORDS {
                return false;
            }
            self.index += 1;
        }
        let unseen = self.wave.unseen(self.index);
        self.wave.add_sources(self.index, unseen & unseen.wrapping_neg());
        while self.wave.advance() {
            while let Some((index, bits)) = self.wave.next(self.terrain, Mark::NONE) {
                add_bits(region, index, bits);
            }
        }
        true
    }
}

impl<B: Board, const WALLS: bool, const WRAPS: bool> fmt::Debug for Regions<'_, B, WALLS, WRAPS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

forward_iterator!(
    impl[B: Board, const WALLS: bool, const WRAPS: bool] Regions<'_, B, WALLS, WRAPS> => HexSet<B>, exact
);
