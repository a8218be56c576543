//! Searches over ground that costs more in some places than in others.

use super::Path;
use super::tile_heap::TileHeap;
use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::set::HexSet;
use crate::support::control::some;

/// Dijkstra's algorithm, a tile at a time.
struct Dijkstra<'a, B: Board> {
    open: &'a HexSet<B>,
    costs: &'a HexMap<B, u16>,
    queue: TileHeap<B>,
    /// The step by which each tile is best entered.
    entered: HexMap<B, Option<HexDirection>>,
}

impl<'a, B: Board> Dijkstra<'a, B> {
    #[inline(always)]
    const fn new(open: &'a HexSet<B>, costs: &'a HexMap<B, u16>) -> Self {
        Self { open, costs, queue: TileHeap::new(), entered: HexMap::filled(None) }
    }

    /// The next cheapest tile, with its final cost.
    const fn settle(&mut self) -> Option<(Tile<B>, u32)> {
        let (tile, cost) = some!(self.queue.pop());
        let mut index: usize = 0;
        while let Some(direction) = HexDirection::from_index(index) {
            if let Some(next) = tile.neighbor(direction) {
                if self.open.contains(next)
                    && self.queue.offer(next, cost + *self.costs.at(next) as u32)
                {
                    self.entered.set(next, Some(direction));
                }
            }
            index += 1;
        }
        Some((tile, cost))
    }

    /// The tile before `tile` on its cheapest way, and the step from there.
    const fn previous(&self, tile: Tile<B>) -> Option<(Tile<B>, HexDirection)> {
        let direction: HexDirection = some!(*self.entered.at(tile));
        Some((some!(tile.neighbor(direction.opposite())), direction))
    }

    const fn path(&self, from: Tile<B>, to: Tile<B>) -> Path<B> {
        let (mut tile, mut len): (Tile<B>, u32) = (to, 0);
        while let Some((previous, _)) = self.previous(tile) {
            tile = previous;
            len += 1;
        }
        let mut path: Path<B> = Path::blank(from, len);
        tile = to;
        while let Some((previous, direction)) = self.previous(tile) {
            tile = previous;
            len -= 1;
            path.set(len, direction);
        }
        path
    }
}

impl<B: Board> HexSet<B> {
    /// A cheapest path from `from` to `to` over these tiles and its cost, or `None` if there is no
    /// way. `costs` is what entering each tile costs, so the start is free.
    ///
    /// The sum cannot overflow: 65,534 steps of `u16::MAX` fit a `u32`. Tiles are settled by cost
    /// and then in reading order, and each is entered from its first settled neighbor.
    ///
    /// ```
    /// use hex_core::{HexSet, board, hex_map, route, tile};
    ///
    /// board!(Small = hexagon(1));
    /// let costs = hex_map!(Small, "
    ///      ~ ~
    ///     . ~ .
    ///      . .", { '.' => 1, '~' => 5 });
    /// let (from, to) = (tile!(Small, -1, 0), tile!(Small, 1, 0));
    /// let (path, cost) = HexSet::ALL.cheapest_path(from, to, &costs).unwrap();
    /// assert_eq!((path.directions(), cost), (&route!(SE, E, NE)[..], 3));
    /// ```
    #[must_use]
    #[doc(alias = "dijkstra")]
    pub const fn cheapest_path(
        &self,
        from: Tile<B>,
        to: Tile<B>,
        costs: &HexMap<B, u16>,
    ) -> Option<(Path<B>, u32)> {
        if !self.terrain().may_end_at(from, to) {
            return None;
        }
        let mut search: Dijkstra<'_, B> = Dijkstra::new(self, costs);
        search.queue.offer(from, 0);
        loop {
            let (tile, cost) = some!(search.settle());
            if tile.equals(to) {
                return Some((search.path(from, to), cost));
            }
        }
    }

    /// Every tile whose [`cheapest_path`](Self::cheapest_path) from `from` costs `budget` or less.
    #[must_use]
    #[doc(alias = "field_of_movement", alias = "movement_range")]
    pub const fn within_cost(&self, from: Tile<B>, budget: u32, costs: &HexMap<B, u16>) -> Self {
        let mut search: Dijkstra<'_, B> = Dijkstra::new(self, costs);
        search.queue.offer(from, 0);
        let mut affordable: Self = Self::EMPTY;
        while let Some((tile, cost)) = search.settle() {
            if cost > budget {
                break;
            }
            affordable.insert(tile);
        }
        affordable
    }
}
