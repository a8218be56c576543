//! The cost from each tile to one goal, were turns free. It guides a plan over priced ground.

use super::buckets::{Buckets, CostsTo, Dijkstra, Links, Marks};
use crate::board::{Board, Tile};
use crate::map::HexMap;
use crate::search::price::Prices;
use crate::search::{Price, Terrain};

/// For each tile, the least that a way from it to the goal costs, in two bytes.
///
/// It is exact out to a *bound* on the totals of `CostsTo`, and a tile beyond counts as if it lay
/// there. So it is never too high, and no step lowers it by more than the step costs.
#[derive(Clone, Copy)]
pub(crate) struct Guide<B: Board>(HexMap<B, u16>);

impl<B: Board> Guide<B> {
    const NO_WAY: u16 = u16::MAX;
    const HIGHEST_BOUND: u32 = Self::NO_WAY as u32 - 1;

    #[inline]
    pub(crate) const fn blank() -> Self {
        Self(HexMap::filled(0))
    }

    /// `None` if there is surely no way from `tile`.
    #[inline]
    pub(crate) const fn at(&self, tile: Tile<B>) -> Option<u16> {
        let cost: u16 = *self.0.at(tile);
        if cost == Self::NO_WAY { None } else { Some(cost) }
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
        let (prices, guide) = (Prices::of(costs), self.0.as_mut_slice());
        dijkstra.surcharge = step;
        dijkstra.add_source(goal, dijkstra.entry(prices, goal.index()));
        let mut bound: u32 = Self::HIGHEST_BOUND;
        let is_cut_off: bool = loop {
            if !dijkstra.advance() {
                break false;
            } else if dijkstra.now() > bound {
                break true;
            }
            while let Some(tile) = dijkstra.relax(terrain, prices) {
                if tile.index == start.index() && 2 * dijkstra.now() + slack < bound {
                    bound = 2 * dijkstra.now() + slack;
                }
            }
        };
        let mut index: usize = 0;
        while index < B::LEN {
            // As `CostsTo` tells, a total includes the tile's own price.
            let own: u16 = dijkstra.entry(prices, index);
            guide[index] = match dijkstra.settled_total(index) {
                Some(total) => total as u16 - own,
                None if is_cut_off => (bound as u16).saturating_sub(own),
                None => Self::NO_WAY,
            };
            index += 1;
        }
    }
}
