//! How far apart two tiles are in a world that may wrap.

use super::Terrain;
use crate::board::{Board, Tile};
use crate::coord::Wide;

#[inline(always)]
const fn steps_in(Wide { q, r }: Wide) -> u32 {
    (q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2
}

impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// The offset from `from` to the nearest copy of `to`, and its steps were nothing in the way.
    /// The board itself wins a tie.
    #[inline]
    pub(crate) const fn as_the_crow_flies(self, from: Tile<B>, to: Tile<B>) -> (Wide, u32) {
        let apart = to.hex().wide().sub(from.hex().wide());
        let (mut nearest, mut index) = ((apart, steps_in(apart)), 0);
        while index < self.copies() as usize && index < Tile::<B>::COPIES.len() {
            let offset = apart.add(Tile::<B>::COPIES[index]);
            if steps_in(offset) < nearest.1 {
                nearest = (offset, steps_in(offset));
            }
            index += 1;
        }
        nearest
    }
}
