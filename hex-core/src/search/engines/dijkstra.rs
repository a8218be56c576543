//! Dijkstra's algorithm, where the cost is in the tiles.
//!
//! Entering a tile costs the same from every side, so the first settled neighbor to reach it is
//! the best. A tile is therefore queued once, with its final total, and no entry ever changes. The
//! totals in the queue lie within one tile's cost of the last settled, so their low 16 bits and the
//! tile's index make an entry.
//!
//! ```text
//! costs    S 1 5     settle S at 0: queue 1 at 1, and 2 at 2
//!           2 1      settle 1 at 1: queue 5 at 6, and the other 1 at 2; then 2, in reading order
//! ```

use super::heap::narrow as heap;
use crate::board::{Bits, Board, Tile, WORD_BITS};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::search::Terrain;
use crate::search::step::for_each_exit;
use crate::support::control::some;

/// The way back from a source, which is none.
const SOURCE: u8 = 7;

#[derive(Clone, Copy)]
pub(in crate::search) struct Dijkstra<B: Board> {
    /// The total of the tile that was last settled.
    pub(in crate::search) total: u32,
    len: usize,
    /// Zero for a tile not reached. The low three bits are one more than the index of the step
    /// back, or `SOURCE`; the others are the caller's.
    pub(in crate::search) ways: HexMap<B, u8>,
    /// Used as a plain array, which a map of this board is.
    queue: HexMap<B, u32>,
}

impl<B: Board> Dijkstra<B> {
    /// All zero.
    pub(in crate::search) const IDLE: Self =
        Self { total: 0, len: 0, ways: HexMap::filled(0), queue: HexMap::filled(0) };

    /// Empties the queue. The caller clears `ways`.
    #[inline(always)]
    pub(in crate::search) const fn reset(&mut self) {
        (self.total, self.len) = (0, 0);
    }

    /// Only before any tile is settled.
    #[inline(always)]
    pub(in crate::search) const fn add_source(&mut self, tile: Tile<B>, total: u16) {
        self.ways.set(tile, SOURCE);
        heap::raise(
            self.queue.as_mut_slice(),
            self.len,
            (total as u32) << 16 | tile.index() as u32,
            0,
        );
        self.len += 1;
    }

    /// The step from a reached tile to the neighbor that reached it.
    #[inline(always)]
    pub(in crate::search) const fn way_back(&self, tile: Tile<B>) -> Option<HexDirection> {
        HexDirection::from_index((*self.ways.at(tile) as usize & 7).wrapping_sub(1))
    }

    /// The next cheapest tile, whose total is then `total`.
    #[inline(always)]
    pub(in crate::search) const fn settle(&mut self) -> Option<Tile<B>> {
        let floor = self.total << 16;
        let entry = some!(heap::pop(self.queue.as_mut_slice(), &mut self.len, floor));
        self.total += entry.wrapping_sub(floor) >> 16;
        Tile::from_index(entry as u16 as usize)
    }

    /// Queues the neighbors of the tile that was just settled.
    #[inline(always)]
    pub(in crate::search) const fn spread<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        tile: Tile<B>,
        costs: &HexMap<B, u16>,
    ) {
        let (open, costs) = (terrain.open(), costs.as_slice());
        let (ways, queue) = (self.ways.as_mut_slice(), self.queue.as_mut_slice());
        for_each_exit!(terrain, tile.bit(), |direction, next| {
            if next < Bits::<B>::COUNT
                && open[(next / WORD_BITS) as usize] >> (next % WORD_BITS) & 1 != 0
            {
                let index = B::INDEX_TABLE[next as usize] as usize;
                if index < B::LEN && ways[index] == 0 {
                    debug_assert!(self.len < B::LEN);
                    ways[index] = direction.opposite() as u8 + 1;
                    let entry = (self.total + costs[index] as u32) << 16 | index as u32;
                    heap::raise(queue, self.len, entry, self.total << 16);
                    self.len += 1;
                }
            }
        });
    }
}
