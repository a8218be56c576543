//! Spreading a wave level after level, in one call.

use super::{Wave, on_side};
use crate::board::{Board, WORD_BITS, Word};
use crate::search::Terrain;
use crate::search::engines::levels::Mark;
use crate::set::words::locate;

/// Where a wave is to stop.
#[derive(Clone, Copy)]
enum Until {
    /// So many levels on.
    Levels(u32),
    /// At the level of a tile, given by its word's index and its mask.
    Goal(usize, Word),
}

impl<B: Board, const PLANES: usize> Wave<B, PLANES> {
    /// Uses up level after level, and loads what that needs. It gives the mark of the level that it
    /// stops at, counting from a new wave, or `None` if the wave dies out.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn spread<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        mut until: Until,
    ) -> Option<Mark> {
        let mut mark: Mark = Mark::NONE;
        loop {
            // With no call in it, this loop keeps the wave's state in registers.
            while {
                on_side!(self, |side| while self
                    .take::<false, WALLS, WRAPS>(terrain, side, mark)
                    .is_some()
                {});
                self.current == 0
            } {
                if !self.advance() {
                    return None;
                }
                mark = mark.next();
                match &mut until {
                    Until::Goal(index, mask) if self.unseen(*index) & *mask != 0 => {}
                    Until::Levels(levels) if *levels > 1 => *levels -= 1,
                    _ => return Some(mark),
                }
            }
            self.load_ahead(terrain.open(), usize::MAX);
        }
    }

    /// Moves on by one or more `levels`, and tells whether that level has any tile. It is not
    /// inlined, so that all searches share its code.
    #[inline(never)]
    pub(in crate::search) const fn spread_levels<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        levels: u32,
    ) -> bool {
        self.spread(terrain, Until::Levels(levels)).is_some()
    }

    /// `spread_levels` by one, for a caller's own loop.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn spread_level<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
    ) -> bool {
        if const { WORD_BITS < 32 } {
            self.spread_levels(terrain, 1)
        } else {
            self.spread(terrain, Until::Levels(1)).is_some()
        }
    }

    /// Moves a new wave on to the level of the loaded bit `goal`, and gives that level's mark. It is
    /// `None` if there is no way.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn spread_to<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        goal: u32,
    ) -> Option<Mark> {
        let (index, mask) = locate(goal);
        self.spread(terrain, Until::Goal(index, mask))
    }
}
