//! The search for a cheapest way, in slices, which is repaired when the map changes.

use core::task::Poll;

use super::phase::{Phase, search_traits};
use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::search::engines::repair::{Progress, Repair};
use crate::search::{Price, Terrain};

/// A cheapest way to a goal, found a bounded slice of work at a time, and repaired when the map
/// [changes](Self::changed) or the robot [moves](Self::move_to).
///
/// Its cost is that of [`Terrain::cheapest_path`], but it may take another way of that cost. It is polled as
/// [`Search`](crate::Search) is, and takes about eight bytes a tile on a large, compact board.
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
#[doc(alias("d_star_lite", "dstar", "replan", "incremental", "dijkstra"))]
#[repr(C)] // The small fields come first, where a Cortex-M0 reaches them in one instruction.
pub struct CostSearch<B: Board> {
    phase: Phase,
    is_started: bool,
    /// How many parts of the last search have been cleared.
    cleared: u16,
    cost: u32,
    repair: Repair<B>,
}

impl<B: Board> CostSearch<B> {
    /// A search with nothing to do. It is all zero, so a static one takes no flash.
    #[inline]
    #[must_use]
    pub const fn new() -> Self {
        Self { phase: Phase::NoWay, is_started: false, cleared: 0, cost: 0, repair: Repair::UNUSED }
    }

    /// Begins a search from `from` to `to`, and abandons any other.
    #[inline]
    pub const fn start(&mut self, from: Tile<B>, to: Tile<B>) {
        (self.repair.here, self.repair.goal) = (from.index() as u16, to.index() as u16);
        (self.phase, self.is_started, self.cleared) = (Phase::Clearing, true, 0);
    }

    /// Tells the search that anything about `tile` may differ: whether it is open, its price, its exits,
    /// the prices of its steps, or a wall on one of its edges. Either tile of a wall will do.
    ///
    /// The next polls repair the way, and keep all that is still true. Call it any number of times, at any
    /// moment. Before the first `start` it does nothing, and a tile that has not changed costs a unit or two.
    ///
    /// ```
    /// use core::task::Poll;
    /// use hex_core::{CostSearch, HexMap, HexSet, Terrain, board, tile};
    ///
    /// board!(Floor = rectangle(32, 32));
    /// let (mut open, costs, mut search) = (HexSet::ALL, HexMap::filled(3), CostSearch::new());
    /// search.start(tile!(Floor, 0, 0), tile!(Floor, 9, 0));
    /// assert_eq!(search.poll(Terrain::new(&open), &costs, u32::MAX), Poll::Ready(Some(27)));
    ///
    /// let rock = tile!(Floor, 2, 0);
    /// open.remove(rock);
    /// search.changed(rock);
    /// assert_eq!(search.poll(Terrain::new(&open), &costs, u32::MAX), Poll::Ready(Some(30)));
    /// ```
    #[inline]
    pub const fn changed(&mut self, tile: Tile<B>) {
        if self.resume() {
            self.repair.changed(tile);
        }
    }

    /// Makes `tile` the start, on the way or not, and keeps all that the search has found. That tile counts as
    /// open. The next polls answer for it, in one unit if it is on the way. Before the first `start`, and with the
    /// same tile as before, it does nothing.
    ///
    /// ```
    /// use core::task::Poll;
    /// use hex_core::{CostSearch, HexMap, HexSet, Terrain, board, tile};
    ///
    /// board!(Floor = rectangle(32, 32));
    /// let (floor, costs, mut search) = (Terrain::new(&HexSet::ALL), HexMap::filled(3), CostSearch::new());
    /// search.start(tile!(Floor, 0, 0), tile!(Floor, 9, 0));
    /// assert_eq!(search.poll(floor, &costs, u32::MAX), Poll::Ready(Some(27)));
    /// search.move_to(tile!(Floor, 1, 0));
    /// assert_eq!(search.poll(floor, &costs, 1), Poll::Ready(Some(24)));
    /// ```
    #[inline]
    pub const fn move_to(&mut self, tile: Tile<B>) {
        if self.is_started && tile.index() != self.repair.here as usize {
            self.repair.here = tile.index() as u16;
            self.resume();
        }
    }

    /// Does up to `units` of work. The answer is the way's cost, and stays until the next `start`,
    /// `changed` or `move_to`. Before the first `start` it is `None`.
    pub const fn poll<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        costs: &HexMap<B, P>,
        mut units: u32,
    ) -> Poll<Option<u32>> {
        while units > 0 && !self.phase.is_over() {
            units -= 1;
            if let Phase::Clearing = self.phase {
                if self.repair.clear(self.cleared as usize) {
                    self.repair.begin(terrain, costs);
                    self.phase = Phase::Searching;
                }
                self.cleared += 1;
                continue;
            }
            match self.repair.work(terrain, costs) {
                Progress::Unsure => {}
                Progress::NoWay => self.phase = Phase::NoWay,
                Progress::Costs(cost) => (self.phase, self.cost) = (Phase::Found, cost),
            }
        }
        self.phase.outcome(self.cost)
    }

    /// The next step of the way that was found, from one of its tiles. It is `None` at the goal, where the
    /// step is no longer open, and while `poll` has no cost to give. Off the way, it is the first step of a
    /// cheapest way from there or `None`, and then [`move_to`](Self::move_to) finds one.
    #[must_use]
    pub const fn step_from<const WALLS: bool, const WRAPS: bool>(
        &self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        here: Tile<B>,
    ) -> Option<HexDirection> {
        let Phase::Found = self.phase else { return None };
        self.repair.step_from(terrain, here)
    }

    #[inline]
    const fn ends_at(&self, tile: Tile<B>) -> bool {
        tile.index() == self.repair.goal as usize
    }

    /// Withdraws any answer, and tells whether the search has read the map yet.
    #[inline]
    const fn resume(&mut self) -> bool {
        let has_begun: bool = self.is_started && !matches!(self.phase, Phase::Clearing);
        if has_begun {
            self.phase = Phase::Searching;
        }
        has_begun
    }
}

search_traits!(CostSearch, |_search| true);
