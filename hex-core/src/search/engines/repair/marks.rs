//! How each tile stands. Its mark is zero until the search meets it.

use crate::board::{Bits, Board};
use crate::support::array::{as_mut_slice, as_slice, filled, len};
use crate::support::invariant::surely;

/// The bits that hold the direction of the tile's parent.
pub(super) const STEP: u8 = 7;
/// The goal's step.
pub(super) const NO_STEP: u8 = 7;
/// It has a label. Unless it is settled, it waits.
pub(super) const REACHED: u8 = 8;
pub(super) const SETTLED: u8 = 16;
pub(super) const DOUBTED: u8 = 32;
/// It is not open, or is no tile.
pub(super) const BLOCKED: u8 = 64;

/// A mark for each bit, with margins, so that those of a tile's neighbors need no table.
#[derive(Clone)]
pub(super) struct Marks<B: Board>(B::MarkBytes);

impl<B: Board> Marks<B> {
    pub(super) const NONE: Self = Self(filled(0));
    pub(super) const LEN: usize = len::<u8, B::MarkBytes>();

    /// Clears `count` marks from `first` on, as far as there are any.
    #[inline]
    pub(super) const fn clear(&mut self, first: usize, count: usize) {
        let Some((_, rest)) = as_mut_slice(&mut self.0).split_at_mut_checked(first) else { return };
        let (mut cell, end) = (0, if rest.len() < count { rest.len() } else { count });
        while cell < end {
            rest[cell] = 0;
            cell += 1;
        }
    }

    /// The mark at any `bit` that a step leads to. One just below zero lands in the margin.
    #[inline(always)]
    pub(super) const fn at(&self, bit: u32) -> u8 {
        let cell: usize = (bit as i32 as usize).wrapping_add(Bits::<B>::MARK_MARGIN);
        if surely!(cell < Self::LEN) { as_slice(&self.0)[cell] } else { BLOCKED }
    }

    #[inline(always)]
    pub(super) const fn set(&mut self, bit: u32, mark: u8) {
        let cell: usize = (bit as i32 as usize).wrapping_add(Bits::<B>::MARK_MARGIN);
        if surely!(cell < Self::LEN) {
            as_mut_slice(&mut self.0)[cell] = mark;
        }
    }
}
