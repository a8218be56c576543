//! Two waves that race for the same tiles.

use super::{Wave, on_side};
use crate::board::{Bits, Board, Word};
use crate::search::Terrain;
use crate::search::engines::levels::Mark;
use crate::set::HexSet;

impl<B: Board> Wave<B> {
    /// Uses up a level of two waves that keep in step, and have loaded the whole board. Each adds to
    /// its set in `won` the tiles that it has come to first.
    #[inline(never)]
    pub(in crate::search) const fn contest<const WALLS: bool, const WRAPS: bool>(
        [ours, theirs]: &mut [Self; 2],
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        won: &mut HexSet<B>,
        lost: &mut HexSet<B>,
    ) {
        if ours.cells.whole().is_none() || theirs.cells.whole().is_none() {
            return;
        }
        on_side!(ours, |side| {
            ours.claim(theirs, side, won.words_mut());
            theirs.claim(ours, side, lost.words_mut());
            while ours.take::<true, WALLS, WRAPS>(terrain, side, Mark::NONE).is_some() {}
            while theirs.take::<true, WALLS, WRAPS>(terrain, side, Mark::NONE).is_some() {}
        });
    }

    /// Adds to `won` the tiles of this level that `rival` has not touched, and closes them to it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn claim(&self, rival: &mut Self, side: usize, won: &mut [Word]) {
        let (Some(cells), Some(rivals)) = (self.cells.whole(), rival.cells.whole_mut()) else {
            return;
        };
        let mut index: usize = self.current.wrapping_sub(Bits::<B>::REACH);
        while index < Bits::<B>::WORDS {
            let (cell, rival) =
                (&cells[index + Bits::<B>::REACH], &mut rivals[index + Bits::<B>::REACH]);
            let first: Word = cell.front[side] & rival.unseen;
            rival.unseen ^= first;
            won[index] |= first;
            index = (cell.next[side] as usize).wrapping_sub(Bits::<B>::REACH);
        }
    }
}
