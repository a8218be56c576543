//! Which level of a search each tile is on, in two bits.
//!
//! Adjacent tiles' levels differ by one at most, so the level modulo 3 tells the way down. The two
//! bits are in two bitboards, the *planes*, so that a word of tiles is marked at once:
//!
//! ```text
//! level         0 1 2 3 4   none
//! low plane     1 0 1 1 0   0
//! high plane    0 1 1 0 1   0
//! ```

use crate::board::{Bits, Board, WORD_BITS, Word};
use crate::coord::HexDirection;
use crate::search::Terrain;
use crate::search::step::for_each_exit;
use crate::set::words::locate;
use crate::support::array::{as_mut_slice, as_slice, filled};
use crate::support::invariant::surely;

/// A level modulo 3, as 1, 2 or 3. Zero is a tile that has not been reached.
#[derive(Clone, Copy)]
pub(in crate::search) struct Mark(pub(in crate::search) u8);

impl Mark {
    pub(in crate::search) const NONE: Self = Self(0);

    /// After `NONE` comes level 0.
    #[inline]
    pub(in crate::search) const fn next(self) -> Self {
        Self(if self.0 >= 3 { 1 } else { self.0 + 1 })
    }

    #[inline]
    pub(in crate::search) const fn previous(self) -> Self {
        Self(if self.0 <= 1 { 3 } else { self.0 - 1 })
    }

    /// Gives `bits` this mark, in a word of each of the two planes.
    #[inline]
    pub(in crate::search) const fn put(self, planes: &mut [Word; 2], bits: Word) {
        planes[0] |= bits & (self.0 as Word & 1).wrapping_neg();
        planes[1] |= bits & (self.0 as Word >> 1).wrapping_neg();
    }

    /// The bits of a word of the two planes that have this mark.
    #[inline]
    pub(in crate::search) const fn among(self, [low, high]: [Word; 2]) -> Word {
        (low ^ (self.0 as Word & 1).wrapping_sub(1))
            & (high ^ (self.0 as Word >> 1).wrapping_sub(1))
    }
}

#[derive(Clone, Copy)]
pub(in crate::search) struct Levels<B: Board>(B::PerWord<[Word; 2]>);

impl<B: Board> Levels<B> {
    pub(in crate::search) const UNMARKED: Self = Self(filled([0; 2]));

    #[inline]
    pub(in crate::search) const fn clear(&mut self, mut index: usize, end: usize) {
        let planes = as_mut_slice(&mut self.0);
        while index < end && index < Bits::<B>::WORDS {
            planes[index] = [0; 2];
            index += 1;
        }
    }

    #[inline]
    pub(in crate::search) const fn mark(&mut self, index: usize, bits: Word, mark: Mark) {
        if surely!(index < Bits::<B>::WORDS) {
            mark.put(&mut as_mut_slice(&mut self.0)[index], bits);
        }
    }

    /// A step off the board may lead to a `bit` past the words, which has no mark.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn at(&self, bit: u32) -> Mark {
        let (index, mask) = locate(bit);
        let [low, high] = if index < Bits::<B>::WORDS { as_slice(&self.0)[index] } else { [0; 2] };
        Mark((low & mask != 0) as u8 | ((high & mask != 0) as u8) << 1)
    }

    /// The lowest direction in which a step from `bit` enters a tile with `mark`, which is the rule
    /// for ties, and the bit there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn step_into<const WALLS: bool, const WRAPS: bool>(
        &self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        bit: u32,
        mark: Mark,
    ) -> Option<(HexDirection, u32)> {
        let planes = as_slice(&self.0);
        let [low_flip, high_flip] =
            [if mark.0 & 1 != 0 { 0 } else { !0 }, if mark.0 & 2 != 0 { 0 } else { !0 }];
        for_each_exit!(terrain, bit, |direction, next| {
            if next < Bits::<B>::COUNT {
                let [low, high] = planes[(next / WORD_BITS) as usize];
                if ((low ^ low_flip) & (high ^ high_flip)) >> (next % WORD_BITS) & 1 != 0 {
                    return Some((direction, next));
                }
            }
        });
        None
    }
}
