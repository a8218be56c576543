//! The path to one tile, once the search has come to it.

use super::{Dijkstra, Mark, OnePath, Place};
use crate::board::{Bits, Board, Tile};
use crate::coord::HexDirection;
use crate::search::price::Prices;
use crate::search::step::for_each_exit;
use crate::search::{Path, Price, Terrain};
use crate::support::control::some;
use crate::support::in_place::{Filled, Room};

impl<B: Board, P: Price> Dijkstra<'_, B, P, OnePath> {
    /// The total of `tile`, if it and its path are sure. Ask only once `settle` has no more.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn sure_total(&self, tile: Place) -> Option<u32> {
        let mark: Mark = self.mark(tile.bit);
        if !mark.is_reached() {
            None
        } else if !mark.is_unsettled() {
            Some(self.queue.total(tile.index))
        } else if Self::OFFERS_ONCE {
            // A tile that is yet to settle with the total `now` may win the tie for a priced step.
            let price: u16 = self.queue.price(tile.index);
            let is_sure: bool = price == 0 || !self.has_more_now();
            if is_sure { Some(self.now() + price as u32) } else { None }
        } else {
            None
        }
    }

    /// The last step of the path to a tile with this sure `total`: the tile that it leaves, its
    /// direction, and that tile's total. There is none at the source.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn step_back<const WALLS: bool, const WRAPS: bool>(
        &self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        prices: Prices<'_>,
        tile: Place,
        total: u32,
    ) -> Option<(Place, HexDirection, u32)> {
        let mut back: HexDirection = some!(self.mark(tile.bit).back());
        let mut before: Place = some!(tile.beyond::<B, WRAPS>(back));
        let cheaper: u32 = self.queue.total(before.index);
        // The mark has the first offer. Of the neighbors that are as cheap as the one that made it,
        // the first in reading order wins. As in `offer`, a free step keeps the first offer.
        if Self::OFFERS_ONCE && cheaper < total {
            for_each_exit!(unrolled if true, terrain, tile.bit, |direction, bit| {
                // Across a seam, two steps can join the same tiles.
                let is_first: bool = bit < before.bit
                    || WRAPS && bit == before.bit && (direction.opposite() as u8) < back.opposite() as u8;
                if is_first {
                    if let Some(index) = Bits::<B>::index_at(bit) {
                        if self.mark(bit).is_settled()
                            && self.queue.total(index) == cheaper
                            && prices.may_leave(index, direction.opposite())
                        {
                            (before, back) = (Place { index, bit }, direction);
                        }
                    }
                }
            });
        }
        Some((before, back.opposite(), cheaper))
    }

    /// Puts in `room` the path from the source `start` to a `tile` with this sure `total`.
    #[inline]
    pub(in crate::search) const fn write_path<'r, const WALLS: bool, const WRAPS: bool>(
        &self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        prices: Prices<'_>,
        start: Tile<B>,
        (mut tile, mut total): (Place, u32),
        room: Room<'r, Option<(Path<B>, u32)>>,
    ) -> Filled<'r, Option<(Path<B>, u32)>> {
        let filled = room.fill(Some((Path::empty(start), total)));
        let Some((path, _)) = filled.0 else { return filled };
        while let Some((before, onward, cheaper)) = self.step_back(terrain, prices, tile, total) {
            debug_assert!(cheaper <= total, "totals never fall along a path");
            path.push(onward);
            (tile, total) = (before, cheaper);
        }
        debug_assert!(tile.index == path.start().index(), "the steps back end at the source");
        path.reverse();
        path.is_priced = true;
        filled
    }
}
