//! What a search runs on: open tiles, or walls between tiles.

use crate::board::{Bits, Board, Tile, Word};
use crate::coord::HexDirection;
use crate::set::HexSet;
use crate::set::words::has_bit;
use crate::support::array::as_slice;
use crate::walls::WallSet;

/// Each search is written once on this type, and always inlined into its two public forms, where
/// the tests of `walls` fold away.
#[derive(Clone, Copy)]
pub(crate) struct Terrain<'a, B: Board> {
    pub(crate) open: &'a B::PerWord<Word>,
    pub(crate) walls: Option<&'a WallSet<B>>,
}

impl<B: Board> HexSet<B> {
    #[inline(always)]
    pub(crate) const fn terrain(&self) -> Terrain<'_, B> {
        Terrain { open: &self.words, walls: None }
    }
}

impl<B: Board> WallSet<B> {
    #[inline(always)]
    pub(crate) const fn terrain(&self) -> Terrain<'_, B> {
        Terrain { open: B::ALL_WORDS, walls: Some(self) }
    }
}

impl<B: Board> Terrain<'_, B> {
    #[inline(always)]
    pub(crate) const fn open_tiles(self) -> HexSet<B> {
        HexSet { words: *self.open }
    }

    /// Whether a search from `start` can end at `goal`: the start alone need not be open.
    #[inline(always)]
    pub(crate) const fn may_end_at(self, start: Tile<B>, goal: Tile<B>) -> bool {
        start.equals(goal) || has_bit(as_slice(self.open), goal.bit())
    }

    /// Whether no wall stops a step from `bit`.
    #[inline(always)]
    pub(crate) const fn can_leave(self, bit: u32, direction: HexDirection) -> bool {
        match self.walls {
            Some(walls) => walls.is_open(bit, direction),
            None => true,
        }
    }

    /// The lowest direction in which a step from `bit` enters `targets`: the rule for ties.
    #[inline(always)]
    pub(crate) const fn step_into(self, bit: u32, targets: &HexSet<B>) -> Option<HexDirection> {
        let mut index: u8 = 0;
        while index < 6 {
            let direction: HexDirection = HexDirection::numbered(index);
            if has_bit(targets.words(), Bits::<B>::step(bit, direction))
                && self.can_leave(bit, direction)
            {
                return Some(direction);
            }
            index += 1;
        }
        None
    }
}
