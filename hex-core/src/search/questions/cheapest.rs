//! Searches over ground that costs more in some places than in others.

use core::task::Poll;

use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::search::engines::dijkstra::Dijkstra;
use crate::search::step::for_each_exit;
use crate::search::{CostField, CostSearch, Path, Terrain};
use crate::set::HexSet;
use crate::support::control::some;

/// In these, `costs` is what entering each tile costs, so a start is free. A sum cannot overflow:
/// 65,534 steps of `u16::MAX` fit a `u32`.
impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// A cheapest path from `from` to `to` and its cost, or `None` if there is no way.
    /// [`CostSearch`] finds the same one in slices.
    ///
    /// Tiles are settled by cost and then in reading order, and each is entered from its first
    /// settled neighbor.
    ///
    /// ```
    /// use hex_core::{HexSet, Terrain, board, hex_map, route, tile};
    ///
    /// board!(Small = hexagon(1));
    /// let costs = hex_map!(Small, "
    ///      ~ ~
    ///     . ~ .
    ///      . .", { '.' => 1, '~' => 5 });
    /// let (from, to) = (tile!(Small, -1, 0), tile!(Small, 1, 0));
    /// let (path, cost) = Terrain::new(&HexSet::ALL).cheapest_path(from, to, &costs).unwrap();
    /// assert_eq!((path.directions(), cost), (&route!(SE, E, NE)[..], 3));
    /// ```
    #[must_use]
    #[doc(alias = "dijkstra")]
    pub const fn cheapest_path(
        self,
        from: Tile<B>,
        to: Tile<B>,
        costs: &HexMap<B, u16>,
    ) -> Option<(Path<B>, u32)> {
        let mut search = CostSearch::new();
        search.start(from, to);
        let Poll::Ready(Some(cost)) = search.poll(self, costs, u32::MAX) else { return None };
        let (mut path, mut tile) = (Path::empty(from), from);
        while let Some(direction) = search.step_from(self, tile) {
            path.push(direction);
            tile = some!(self.neighbor(tile, direction));
        }
        Some((path, cost))
    }

    /// Every tile whose [`cheapest_path`](Self::cheapest_path) from `from` costs `budget` or less.
    ///
    /// ```
    /// use hex_core::{HexMap, HexSet, Terrain, board, tile};
    ///
    /// board!(Arena = hexagon(8));
    /// let reach = Terrain::new(&HexSet::ALL).within_cost(tile!(Arena, 0, 0), 5, &HexMap::filled(2));
    /// assert_eq!(reach.len(), 19);
    /// ```
    #[must_use]
    #[doc(alias = "field_of_movement", alias = "movement_range")]
    pub const fn within_cost(
        self,
        from: Tile<B>,
        budget: u32,
        costs: &HexMap<B, u16>,
    ) -> HexSet<B> {
        let (mut dijkstra, mut affordable) = (Dijkstra::IDLE, HexSet::EMPTY);
        dijkstra.add_source(from, 0);
        while let Some(tile) = dijkstra.settle() {
            if dijkstra.total > budget {
                break;
            }
            affordable.insert(tile);
            dijkstra.spread(self, tile, costs);
        }
        affordable
    }

    /// The cost of each tile from the cheapest of `sources`, which count as open.
    ///
    /// ```
    /// use hex_core::{Terrain, board, hex_map, hex_set, tile};
    ///
    /// board!(Lane = rhombus(4, 1));
    /// let (open, costs) = (hex_set!(Lane, "###."), hex_map!(Lane, "..~.", { '.' => 1, '~' => 5 }));
    /// let field = Terrain::new(&open).cost_field(hex_set!(Lane, "#..."), &costs);
    /// assert_eq!([field.at(tile!(Lane, 2, 0)), field.at(tile!(Lane, 3, 0))], [Some(6), None]);
    /// ```
    #[must_use]
    #[doc(alias = "dijkstra_map")]
    pub const fn cost_field(self, sources: HexSet<B>, costs: &HexMap<B, u16>) -> CostField<B> {
        let (mut dijkstra, mut sources) = (Dijkstra::IDLE, sources.iter());
        while let Some(source) = sources.next() {
            dijkstra.add_source(source, 0);
        }
        let mut field = CostField { totals: HexMap::filled(CostField::<B>::UNREACHED) };
        while let Some(tile) = dijkstra.settle() {
            field.totals.set(tile, dijkstra.total);
            dijkstra.spread(self, tile, costs);
        }
        field
    }

    /// For each tile, the first step of a cheapest way to any of `goals`, whose own cost is part of
    /// the way's. Goals, blocked tiles and tiles with no way have `None`.
    ///
    /// As in [`flow`](Self::flow), goals count as open, and ties go to the direction with the
    /// lowest index. Among tiles that cost nothing some ties are passed over, so that following the
    /// steps always ends at a goal.
    ///
    /// ```
    /// use hex_core::{HexSet, Terrain, board, dir, hex_map, hex_set, tile};
    ///
    /// board!(Lane = rhombus(5, 1));
    /// let costs = hex_map!(Lane, "~....", { '.' => 1, '~' => 5 });
    /// let flow = Terrain::new(&HexSet::ALL).cheapest_flow(hex_set!(Lane, "#...#"), &costs);
    /// assert_eq!(flow[tile!(Lane, 1, 0)], Some(dir!(E)));
    /// ```
    #[must_use]
    pub const fn cheapest_flow(
        self,
        goals: HexSet<B>,
        costs: &HexMap<B, u16>,
    ) -> HexMap<B, Option<HexDirection>> {
        // A tile's total is here what it costs to enter it and go on to a goal.
        let (mut dijkstra, mut goals) = (Dijkstra::IDLE, goals.iter());
        while let Some(goal) = goals.next() {
            dijkstra.add_source(goal, *costs.at(goal));
        }
        let (mut flow, mut totals) = (HexMap::filled(None), HexMap::<B, u32>::filled(u32::MAX));
        let (steps, totals, prices) =
            (flow.as_mut_slice(), totals.as_mut_slice(), costs.as_slice());
        while let Some(tile) = dijkstra.settle() {
            let index = tile.index();
            if let Some(back) = dijkstra.way_back(tile) {
                // A neighbor that was settled with the same total may lie in a lower direction.
                let onward = dijkstra.total - prices[index] as u32;
                for_each_exit!(self, tile.bit(), |direction, next| {
                    let is_as_cheap = matches!(Tile::<B>::at_bit(next), Some(next) if totals[next.index()] == onward);
                    if is_as_cheap || direction as u8 == back as u8 {
                        steps[index] = Some(direction);
                        break;
                    }
                });
            }
            totals[index] = dijkstra.total;
            dijkstra.spread(self, tile, costs);
        }
        flow
    }
}
