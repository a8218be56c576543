//! The search for a cheapest path, in slices.

use core::task::Poll;

use super::phase::{Phase, clear, search_traits};
use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::search::Terrain;
use crate::search::engines::dijkstra::Dijkstra;

/// The tiles that one unit of work clears.
const CLEARED_TILES: usize = 192;

/// [`Terrain::cheapest_path`], a bounded slice of work at a time. It is used as
/// [`Search`](crate::Search) is, and takes five bytes a tile.
///
/// ```
/// use core::task::Poll;
/// use hex_core::{CostSearch, HexMap, HexSet, Terrain, board, dir, tile};
///
/// board!(Floor = rectangle(32, 32));
/// let (floor, costs) = (Terrain::new(&HexSet::ALL), HexMap::filled(3));
/// let (here, dock) = (tile!(Floor, 0, 0), tile!(Floor, 9, 0));
///
/// let mut search: CostSearch<Floor> = CostSearch::new();
/// search.start(here, dock);
/// while search.poll(floor, &costs, 1).is_pending() {}
/// assert_eq!(search.poll(floor, &costs, 0), Poll::Ready(Some(27)));
/// assert_eq!(search.step_from(floor, here), Some(dir!(E)));
/// ```
#[derive(Clone)]
pub struct CostSearch<B: Board> {
    phase: Phase,
    cleared: u16,
    /// The index of the start, and of the goal or of the tile that tracing has come to.
    from: u16,
    to: u16,
    cost: u32,
    /// Above its own three bits, a traced tile's way has one more than the index of its next step.
    dijkstra: Dijkstra<B>,
}

search_traits!(CostSearch);

impl<B: Board> CostSearch<B> {
    /// A search with nothing to do. It is all zero, so a static one takes no flash.
    ///
    /// ```
    /// use hex_core::{CostSearch, board};
    /// use std::sync::Mutex;
    ///
    /// board!(Floor = rectangle(32, 32));
    /// static SEARCH: Mutex<CostSearch<Floor>> = Mutex::new(CostSearch::new());
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn new() -> Self {
        Self { phase: Phase::NoWay, cleared: 0, from: 0, to: 0, cost: 0, dijkstra: Dijkstra::IDLE }
    }

    /// Begins a search from `from` to `to`, and abandons any other.
    ///
    /// ```
    /// # use core::task::Poll;
    /// # use hex_core::{HexSet, CostSearch, HexMap, Terrain, board, dir, tile};
    /// # board!(Lane = rhombus(3, 1));
    /// # let (lane, here, dock) = (Terrain::new(&HexSet::ALL), tile!(Lane, 0, 0), tile!(Lane, 2, 0));
    /// # let mut search = CostSearch::new();
    /// search.start(here, dock);
    /// assert!(search.poll(lane, &HexMap::filled(5), 0).is_pending());
    /// ```
    #[inline]
    pub const fn start(&mut self, from: Tile<B>, to: Tile<B>) {
        (self.from, self.to) = (from.index() as u16, to.index() as u16);
        (self.phase, self.cleared, self.cost) = (Phase::Clearing, 0, 0);
    }

    /// Does up to `units` of work. The answer is the path's cost, and stays until the next `start`;
    /// before the first it is `None`.
    ///
    /// ```
    /// # use core::task::Poll;
    /// # use hex_core::{HexSet, CostSearch, HexMap, Terrain, board, dir, tile};
    /// # board!(Lane = rhombus(3, 1));
    /// # let (lane, here, dock) = (Terrain::new(&HexSet::ALL), tile!(Lane, 0, 0), tile!(Lane, 2, 0));
    /// # let mut search = CostSearch::new();
    /// search.start(here, dock);
    /// assert_eq!(search.poll(lane, &HexMap::filled(5), 100), Poll::Ready(Some(10)));
    /// ```
    pub const fn poll<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        costs: &HexMap<B, u16>,
        mut units: u32,
    ) -> Poll<Option<u32>> {
        while units > 0 && !self.phase.is_over() {
            units -= 1;
            let to = Tile::numbered(self.to as usize);
            self.phase = match self.phase {
                Phase::Clearing => self.clear(terrain, to),
                Phase::Searching => self.settle(terrain, to, costs),
                _ => self.trace(terrain, to),
            };
        }
        self.phase.outcome(self.cost)
    }

    /// The next step of the path that was found, from one of its tiles. It is `None` at the goal,
    /// off the path, where the step is no longer open, and until there is a path.
    ///
    /// ```
    /// # use core::task::Poll;
    /// # use hex_core::{HexSet, CostSearch, HexMap, Terrain, board, dir, tile};
    /// # board!(Lane = rhombus(3, 1));
    /// # let (lane, here, dock) = (Terrain::new(&HexSet::ALL), tile!(Lane, 0, 0), tile!(Lane, 2, 0));
    /// # let mut search = CostSearch::new();
    /// search.start(here, dock);
    /// while search.poll(lane, &HexMap::filled(5), 1).is_pending() {}
    /// assert_eq!(search.step_from(lane, here), Some(dir!(E)));
    /// assert_eq!(search.step_from(lane, dock), None);
    /// ```
    #[must_use]
    pub const fn step_from<const WALLS: bool, const WRAPS: bool>(
        &self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        here: Tile<B>,
    ) -> Option<HexDirection> {
        let onward =
            HexDirection::from_index((*self.dijkstra.ways.at(here) as usize >> 3).wrapping_sub(1));
        match (self.phase, onward) {
            (Phase::Found, Some(direction)) if terrain.neighbor(here, direction).is_some() => {
                onward
            }
            _ => None,
        }
    }

    #[inline(always)]
    const fn clear<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        to: Tile<B>,
    ) -> Phase {
        if !clear(self.dijkstra.ways.as_mut_slice(), 0, &mut self.cleared, CLEARED_TILES) {
            return Phase::Clearing;
        }
        let from = Tile::numbered(self.from as usize);
        self.dijkstra.reset();
        self.dijkstra.add_source(from, 0);
        if from.equals(to) {
            Phase::Found
        } else if terrain.may_end_at(from, to) {
            Phase::Searching
        } else {
            Phase::NoWay
        }
    }

    #[inline(always)]
    const fn settle<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        to: Tile<B>,
        costs: &HexMap<B, u16>,
    ) -> Phase {
        let Some(tile) = self.dijkstra.settle() else { return Phase::NoWay };
        self.dijkstra.spread(terrain, tile, costs);
        if *self.dijkstra.ways.at(to) == 0 {
            return Phase::Searching;
        }
        self.cost = self.dijkstra.total + *costs.at(to) as u32;
        Phase::Tracing
    }

    #[inline(always)]
    const fn trace<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        mut tile: Tile<B>,
    ) -> Phase {
        let mut steps = terrain.traced_steps();
        while steps > 0 {
            let Some(back) = self.dijkstra.way_back(tile) else { return Phase::Found };
            let Some(before) = tile.beyond::<WRAPS>(back) else { return Phase::NoWay };
            *self.dijkstra.ways.at_mut(before) |= (back.opposite() as u8 + 1) << 3;
            (tile, steps) = (before, steps - 1);
        }
        self.to = tile.index() as u16;
        Phase::Tracing
    }
}
