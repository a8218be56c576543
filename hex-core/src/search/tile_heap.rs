//! A priority queue that holds each tile once, and so never outgrows the board.

use crate::board::{Board, Tile};
use crate::map::HexMap;

/// The cost of a tile that has never been queued. No sum of 65,534 `u16` costs reaches it.
const UNQUEUED: u32 = u32::MAX;

/// A binary heap of tiles, by cost and then by reading order.
pub(super) struct TileHeap<B: Board> {
    /// The heap's array. A map indexed by `Tile::numbered` has the right length and no bounds check.
    heap: HexMap<B, Tile<B>>,
    places: HexMap<B, u16>,
    costs: HexMap<B, u32>,
    len: u32,
}

impl<B: Board> TileHeap<B> {
    pub(super) const fn new() -> Self {
        let (heap, places) = (HexMap::filled(Tile::FIRST), HexMap::filled(0));
        Self { heap, places, costs: HexMap::filled(UNQUEUED), len: 0 }
    }

    /// Queues `tile`, or lowers its cost, and tells whether `cost` is its best so far.
    pub(super) const fn offer(&mut self, tile: Tile<B>, cost: u32) -> bool {
        let known: u32 = *self.costs.at(tile);
        if cost >= known {
            return false;
        }
        let mut place: u32 = *self.places.at(tile) as u32;
        if known == UNQUEUED {
            place = self.len;
            self.len += 1;
        }
        self.costs.set(tile, cost);
        while place > 0 && self.precedes(tile, self.at((place - 1) / 2)) {
            self.put(place, self.at((place - 1) / 2));
            place = (place - 1) / 2;
        }
        self.put(place, tile);
        true
    }

    /// The cheapest tile and its cost.
    pub(super) const fn pop(&mut self) -> Option<(Tile<B>, u32)> {
        if self.len == 0 {
            return None;
        }
        self.len -= 1;
        let (cheapest, sinking): (Tile<B>, Tile<B>) = (self.at(0), self.at(self.len));
        let mut place: u32 = 0;
        loop {
            let mut child: u32 = 2 * place + 1;
            if child + 1 < self.len && self.precedes(self.at(child + 1), self.at(child)) {
                child += 1;
            }
            if child >= self.len || self.precedes(sinking, self.at(child)) {
                break;
            }
            self.put(place, self.at(child));
            place = child;
        }
        self.put(place, sinking);
        Some((cheapest, *self.costs.at(cheapest)))
    }

    const fn precedes(&self, a: Tile<B>, b: Tile<B>) -> bool {
        let (cost_a, cost_b): (u32, u32) = (*self.costs.at(a), *self.costs.at(b));
        cost_a < cost_b || (cost_a == cost_b && a.index() < b.index())
    }

    const fn at(&self, place: u32) -> Tile<B> {
        *self.heap.at(Tile::numbered(place as usize))
    }

    const fn put(&mut self, place: u32, tile: Tile<B>) {
        self.heap.set(Tile::numbered(place as usize), tile);
        self.places.set(tile, place as u16);
    }
}
