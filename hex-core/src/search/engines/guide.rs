//! The cost from each tile to one goal, were turns free. It guides a plan over priced ground.

use super::buckets::{Buckets, CostsTo, Dijkstra, Links, Marks};
use crate::board::{Board, Tile};
use crate::map::HexMap;
use crate::search::price::Prices;
use crate::search::{Price, Terrain};
use crate::support::control::some;

/// For each tile, the least that a way from it to the goal costs, in two bytes.
///
/// It is exact out to a *bound* on the totals of `CostsTo`, and a tile beyond counts as if it lay
/// there. So it is never too high, and no step lowers it by more than the step costs.
#[derive(Clone, Copy)]
pub(crate) struct Guide<B: Board> {
    /// The bound, or `None` if the search has settled every tile that has a way.
    bound: Option<u16>,
    /// What a tile's own price has on top of the map's.
    surcharge: u16,
    /// One more than the cost of each tile that has settled, and zero for the others.
    costs: HexMap<B, u16>,
}

impl<B: Board> Guide<B> {
    const HIGHEST_BOUND: u32 = u16::MAX as u32 - 1;

    #[inline]
    pub(crate) const fn blank() -> Self {
        Self { bound: None, surcharge: 0, costs: HexMap::filled(0) }
    }

    /// `None` if there is surely no way from `tile`.
    #[inline]
    pub(crate) const fn at(&self, tile: Tile<B>, prices: Prices<'_>) -> Option<u16> {
        if let Some(cost) = self.costs.at(tile).checked_sub(1) {
            return Some(cost);
        }
        let own: u16 = prices.entry(tile.index()).saturating_add(self.surcharge);
        Some(some!(self.bound).saturating_sub(own))
    }

    /// Searches back from `goal`, where each step costs `step` on top of its price. A plan from
    /// `start` seldom looks far past it, so the bound is twice the start's total, and `slack` more.
    ///
    /// Not inlined, so that its scratch space and the planner's are not on the stack together.
    #[inline(never)]
    pub(crate) const fn survey<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        costs: &HexMap<B, P>,
        [start, goal]: [Tile<B>; 2],
        step: u16,
        slack: u32,
    ) {
        let mut marks: Marks<B> = Marks::new();
        let mut totals: HexMap<B, u32> = HexMap::filled(0);
        let mut earlier: Links<P::UnlessByTile<B::PerTile<u16>>> = Links::new();
        let mut buckets: Buckets = Buckets::EMPTY;
        let mut dijkstra: Dijkstra<'_, B, P, CostsTo> =
            Dijkstra::everywhere(terrain, &mut marks, &mut totals, &mut earlier, &mut buckets);
        let prices: Prices<'_> = Prices::of(costs);
        (dijkstra.surcharge, self.surcharge) = (step, if P::IS_BY_TILE { step } else { 0 });
        dijkstra.add_source(goal, dijkstra.entry(prices, goal.index()));
        let mut bound: u32 = Self::HIGHEST_BOUND;
        while dijkstra.advance() {
            if dijkstra.now() > bound {
                self.bound = Some(bound as u16);
                return;
            }
            while let Some(tile) = dijkstra.relax(terrain, prices) {
                // As `CostsTo` tells, a total includes the tile's own price.
                let cost: u16 = dijkstra.now() as u16 - dijkstra.entry(prices, tile.index);
                *self.costs.at_mut(Tile::stored(tile.index as u16)) = cost + 1;
                if tile.index == start.index() && 2 * dijkstra.now() + slack < bound {
                    bound = 2 * dijkstra.now() + slack;
                }
            }
        }
    }
}
