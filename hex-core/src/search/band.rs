//! Keeps a search for one goal to the rows that a short way can use.
//!
//! A way that strays `margin` rows beyond its two ends is at least `margin` steps longer than the
//! straight line. So if the goal is found within that length, the band held every shortest way, and
//! the answer is that of the whole board. If not, the search runs again in a wider band.

use crate::board::{Bits, Board, Tile, WORD_BITS, Word};
use crate::set::HexSet;

/// On fewer words than this, a band saves less than a second try costs.
const FEWEST_WORDS: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Band {
    /// The bits of the two ends, in order.
    ends: (u32, u32),
    distance: u32,
    /// `None` for the whole board.
    margin: Option<u32>,
}

impl Band {
    #[inline(always)]
    pub(super) const fn between<B: Board>(a: Tile<B>, b: Tile<B>) -> Self {
        if Bits::<B>::WORDS < FEWEST_WORDS {
            return Self { ends: (0, 0), distance: 0, margin: None };
        }
        let ends: (u32, u32) =
            if a.bit() < b.bit() { (a.bit(), b.bit()) } else { (b.bit(), a.bit()) };
        let distance: u32 = a.hex().distance(b.hex());
        // Scattered obstacles seldom add more than this.
        Self { ends, distance, margin: None }.with_margin::<B>(distance / 8 + 4)
    }

    /// The band for another try, or `None` if this was the whole board.
    #[inline(always)]
    pub(super) const fn wider<B: Board>(self) -> Option<Self> {
        match self.margin {
            Some(margin) => Some(self.with_margin::<B>(4 * margin)),
            None => None,
        }
    }

    #[inline(always)]
    const fn with_margin<B: Board>(self, margin: u32) -> Self {
        Self {
            margin: if 2 * margin < B::SHAPE.frame.height as u32 { Some(margin) } else { None },
            ..self
        }
    }

    /// Whether a way of one more step than `steps` is still sure to be shortest.
    #[inline(always)]
    pub(super) const fn allows_more_than(self, steps: u32) -> bool {
        match self.margin {
            Some(margin) => steps < self.distance + margin,
            None => true,
        }
    }

    /// Takes the words outside the band out of `tiles`.
    #[inline(always)]
    pub(super) const fn confine<B: Board>(self, tiles: &mut HexSet<B>) {
        let Some(margin) = self.margin else { return };
        // A row more, for where the ends sit in theirs.
        let reach: u32 = (margin + 1) * Bits::<B>::STRIDE as u32;
        let first: usize = (self.ends.0.saturating_sub(reach) / WORD_BITS) as usize;
        let last: usize = ((self.ends.1 + reach) / WORD_BITS) as usize;
        let words: &mut [Word] = tiles.words_mut();
        let mut index: usize = 0;
        while index < Bits::<B>::WORDS {
            if index < first || index > last {
                words[index] = 0;
            }
            index += 1;
        }
    }
}
