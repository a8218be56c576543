//! How the planner came to each pose, in half a byte.

use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::map::HexMap;

/// Set for the direction in which the finished plan leaves a tile.
const EXIT: u8 = 8;

/// A nibble for each tile and direction:
///
/// ```text
/// byte 2      byte 1      byte 0            a nibble:   3      2 1 0
/// SE   SW     W    NW     NE   E                        EXIT   before
/// ```
///
/// `before` is zero until a step into the tile in that direction is settled. Then it is one more
/// than the index of the facing that the bot had before it turned to take that step.
#[derive(Clone, Copy)]
pub(super) struct Tree<B: Board>(HexMap<B, [u8; 3]>);

impl<B: Board> Tree<B> {
    pub(super) const EMPTY: Self = Self(HexMap::filled([0; 3]));

    /// Empties `count` more tiles, after the `done` that are, and tells if that was all.
    #[inline]
    pub(super) const fn clear(&mut self, done: &mut u16, count: usize) -> bool {
        let tiles: &mut [[u8; 3]] = self.0.as_mut_slice();
        let mut index: usize = *done as usize;
        let end: usize = index.saturating_add(count);
        while index < end && index < tiles.len() {
            tiles[index] = [0; 3];
            index += 1;
        }
        *done = index as u16;
        index >= tiles.len()
    }

    /// The facing before the step that entered `tile` in `direction`, if that is settled.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn facing_before(
        &self,
        tile: Tile<B>,
        direction: HexDirection,
    ) -> Option<HexDirection> {
        HexDirection::from_index((self.get(tile, direction) as usize & 7).wrapping_sub(1))
    }

    #[inline]
    pub(super) const fn settle(
        &mut self,
        tile: Tile<B>,
        direction: HexDirection,
        before: HexDirection,
    ) {
        debug_assert!(self.facing_before(tile, direction).is_none(), "a pose settles once");
        self.add(tile, direction, before as u8 + 1);
    }

    /// A tile keeps its first exit. Turning on the spot is cheaper than any loop, but a way that
    /// was found while the terrain changed can cross itself, and tracing back then cuts the loop out.
    #[inline]
    pub(super) const fn set_exit(&mut self, tile: Tile<B>, direction: HexDirection) {
        let [a, b, c] = *self.0.at(tile);
        if (a | b | c) & (EXIT | EXIT << 4) == 0 {
            self.add(tile, direction, EXIT);
        }
    }

    pub(super) const fn exit(&self, tile: Tile<B>) -> Option<HexDirection> {
        let (bytes, mut index): (&[u8; 3], usize) = (self.0.at(tile), 0);
        while index < 3 {
            if bytes[index] & (EXIT | EXIT << 4) != 0 {
                return Some(HexDirection::numbered(2 * index as u8 + (bytes[index] >> 7)));
            }
            index += 1;
        }
        None
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn get(&self, tile: Tile<B>, direction: HexDirection) -> u8 {
        self.0.at(tile)[direction.index() / 2] >> (direction as u8 % 2 * 4)
    }

    #[inline]
    const fn add(&mut self, tile: Tile<B>, direction: HexDirection, bits: u8) {
        self.0.at_mut(tile)[direction.index() / 2] |= bits << (direction as u8 % 2 * 4);
    }
}
