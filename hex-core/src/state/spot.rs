//! All that a search needs to know of a unit.

use crate::board::{Board, Tile};
use crate::coord::HexDirection;

/// A tile, a facing, and whatever else decides the moves from there, for a
/// [`StateSearch`](crate::StateSearch). Spots that differ in any field are searched apart, so leave
/// alone the fields that do not matter to you.
///
/// ```
/// use hex_core::{Spot, board, dir, tile};
///
/// board!(Floor = hexagon(8));
/// const LOADED: u16 = 1;
/// let empty = Spot::new(tile!(Floor, 0, 0));
/// let loaded = Spot { state: LOADED, ..empty };
/// assert!(loaded != empty && loaded.facing == dir!(E));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot<B: Board> {
    /// Where the unit is.
    pub tile: Tile<B>,
    /// Which way it faces.
    pub facing: HexDirection,
    /// Yours to give a meaning: a load, a gear, the points that are left, the tick.
    pub state: u16,
}

impl<B: Board> Spot<B> {
    /// The spot on `tile` that faces east, in state 0.
    #[inline]
    #[must_use]
    pub const fn new(tile: Tile<B>) -> Self {
        Self { tile, facing: HexDirection::E, state: 0 }
    }

    /// The const twin of `==`.
    #[inline]
    #[must_use]
    pub const fn equals(self, other: Self) -> bool {
        self.tile.equals(other.tile)
            && self.facing.equals(other.facing)
            && self.state == other.state
    }
}
