//! A wave that notes the level of each tile, so that a path can be walked back.

use super::{Cell, Wave};
use crate::board::{Bits, Board, WORD_BITS, Word};
use crate::coord::HexDirection;
use crate::search::Terrain;
use crate::search::engines::levels::Mark;
use crate::search::step::for_each_exit;
use crate::set::words::locate;

/// A wave with the two planes of [`Mark`]s.
pub(in crate::search) type LevelWave<B> = Wave<B, 2>;

impl<B: Board> LevelWave<B> {
    /// Gives a `mark` to these tiles of the loaded word `index`.
    #[inline]
    pub(in crate::search) const fn mark(&mut self, index: usize, bits: Word, mark: Mark) {
        let cell: Option<&mut Cell<2>> = self.cells.get_mut(index + Bits::<B>::REACH);
        debug_assert!(cell.is_some(), "the word has been loaded");
        if let Some(Cell { planes: [low, high], .. }) = cell {
            mark.put([low, high], bits);
        }
    }

    /// A step off the board may lead to a `bit` past the words, which has no mark.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn mark_at(&self, bit: u32) -> Mark {
        let (index, mask) = locate(bit);
        let Some(cell) = self.cells.get(index.wrapping_add(Bits::<B>::REACH)) else {
            return Mark::NONE;
        };
        let [low, high] = cell.planes;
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
        let (cells, first) =
            (self.cells.as_slice(), self.cells.start().wrapping_sub(Bits::<B>::REACH));
        let [low_flip, high_flip] =
            [if mark.0 & 1 != 0 { 0 } else { !0 }, if mark.0 & 2 != 0 { 0 } else { !0 }];
        for_each_exit!(terrain, bit, |direction, next| {
            let at: usize = ((next / WORD_BITS) as usize).wrapping_sub(first);
            if at < cells.len() {
                let [low, high] = cells[at].planes;
                if ((low ^ low_flip) & (high ^ high_flip)) >> (next % WORD_BITS) & 1 != 0 {
                    return Some((direction, next));
                }
            }
        });
        None
    }
}
