//! The steps of a path, kept in the room of a wave that has stopped.

use super::{Cell, LevelWave};
use crate::board::{Bits, Board};
use crate::coord::HexDirection;
use crate::set::words::locate;
use crate::support::control::some;

/// For each tile, the step that leaves it, if one was laid. A step takes three bits, and a wave has
/// three for each tile, all zero once it has passed the tile. Room of its own would make a sliced
/// search nearly half as large again.
pub(in crate::search) struct Trail<W>(pub(in crate::search) W);

impl<B: Board> Trail<&LevelWave<B>> {
    /// Only for a tile that the wave has passed, or that was `set`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn at(&self, bit: u32) -> Option<HexDirection> {
        let (index, mask) = locate(bit);
        let Cell { unseen: ones, front: [twos, fours], .. } =
            *some!(self.0.cells.get(index + Bits::<B>::REACH));
        let code = (ones & mask != 0) as usize
            | ((twos & mask != 0) as usize) << 1
            | ((fours & mask != 0) as usize) << 2;
        HexDirection::from_index(code.wrapping_sub(1))
    }
}

impl<B: Board> Trail<&mut LevelWave<B>> {
    #[inline]
    pub(in crate::search) const fn set(&mut self, bit: u32, step: Option<HexDirection>) {
        let code: u8 = if let Some(direction) = step { direction as u8 + 1 } else { 0 };
        let (index, mask) = locate(bit);
        if let Some(Cell { unseen: ones, front: [twos, fours], .. }) =
            self.0.cells.get_mut(index + Bits::<B>::REACH)
        {
            *ones = *ones & !mask | if code & 1 != 0 { mask } else { 0 };
            *twos = *twos & !mask | if code & 2 != 0 { mask } else { 0 };
            *fours = *fours & !mask | if code & 4 != 0 { mask } else { 0 };
        }
    }
}
