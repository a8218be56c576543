//! Where a plan must end, and how far a move strays from there.

use super::tree::State;
use crate::board::{Board, Tile};
use crate::coord::{Hex, HexDirection};

#[derive(Clone, Copy)]
pub(super) struct Goal {
    state: State,
    /// The bits of a state that matter.
    mask: u32,
    hex: Hex,
}

impl Goal {
    #[inline(always)]
    pub(super) const fn new<B: Board>(tile: Tile<B>, facing: Option<HexDirection>) -> Self {
        let (facing, mask): (HexDirection, u32) = match facing {
            Some(facing) => (facing, !0),
            None => (HexDirection::E, !7),
        };
        Self { state: State::new(tile, facing), mask, hex: tile.hex() }
    }

    #[inline(always)]
    pub(super) const fn is_met_by(&self, state: State) -> bool {
        (state.0 ^ self.state.0) & self.mask == 0
    }

    pub(super) const fn distance<B: Board>(&self, state: State) -> u32 {
        state.tile::<B>().hex().distance(self.hex)
    }

    /// The steps that a step from `state` wastes: none if it nears the goal, one if it keeps its
    /// distance, and two if it leads away.
    #[inline(always)]
    pub(super) const fn detour<B: Board>(&self, state: State) -> u32 {
        let from: Hex = state.tile::<B>().hex();
        let q: i32 = self.hex.q as i32 - from.q as i32;
        let r: i32 = self.hex.r as i32 - from.r as i32;
        // A step changes two cube coordinates. This is how far each has left to go that way.
        let (first, second): (i32, i32) = match state.facing() {
            HexDirection::E => (q, q + r),
            HexDirection::NE => (q, -r),
            HexDirection::NW => (-q - r, -r),
            HexDirection::W => (-q - r, -q),
            HexDirection::SW => (r, -q),
            HexDirection::SE => (r, q + r),
        };
        (first <= 0) as u32 + (second <= 0) as u32
    }
}
