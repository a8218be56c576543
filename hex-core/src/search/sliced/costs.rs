//! The search for a cheapest path, in slices.

use core::marker::PhantomData;
use core::task::Poll;

use super::phase::{Phase, search_traits};
use crate::board::{Bits, Board, Tile, WORD_BITS};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::search::engines::buckets::{Buckets, Dijkstra, Marks, OnePath, Place};
use crate::search::price::Prices;
use crate::search::{Price, Terrain};
use crate::support::array::{Elements, filled};
use crate::support::control::some;

/// The words of the open set that one unit of work loads.
const LOADED_WORDS: usize = 256 / WORD_BITS as usize;
/// The tiles that one unit of work moves between buckets.
const MOVED_TILES: u16 = 12;

/// [`Terrain::cheapest_path`], a bounded slice of work at a time. It is used as
/// [`Search`](crate::Search) is, and takes seven to eight bytes a tile on a large, compact board.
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
#[repr(C)] // The small fields come first, where a Cortex-M0 reaches them in one instruction.
pub struct CostSearch<B: Board> {
    phase: Phase,
    /// How many words of the open set have been loaded.
    loaded: u16,
    /// The indices of the start and of the goal.
    from: u16,
    goal: u16,
    /// The index of the tile that tracing has come to, and until then of the goal.
    to: u16,
    cost: u32,
    /// The total of the tile that tracing has come to.
    traced: u32,
    buckets: Buckets,
    marks: Marks<B>,
    totals: HexMap<B, u32>,
    /// Kept up for every kind of price, since the kind can change between polls.
    earlier: Elements<u16, B::PerTile<u16>>,
}

impl<B: Board> CostSearch<B> {
    /// A search with nothing to do. It is all zero, so a static one takes no flash.
    #[inline]
    #[must_use]
    pub const fn new() -> Self {
        Self {
            phase: Phase::NoWay,
            loaded: 0,
            from: 0,
            goal: 0,
            to: 0,
            cost: 0,
            traced: 0,
            buckets: Buckets::UNUSED,
            marks: Marks::BLANK,
            totals: HexMap::filled(0),
            earlier: Elements(filled(0), PhantomData),
        }
    }

    /// Begins a search from `from` to `to`, and abandons any other.
    #[inline]
    pub const fn start(&mut self, from: Tile<B>, to: Tile<B>) {
        (self.from, self.to) = (from.index() as u16, to.index() as u16);
        (self.phase, self.loaded, self.cost, self.goal) = (Phase::Clearing, 0, 0, self.to);
    }

    /// Does up to `units` of work. The answer is the path's cost, and stays until the next `start`;
    /// before the first it is `None`.
    pub const fn poll<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        costs: &HexMap<B, P>,
        mut units: u32,
    ) -> Poll<Option<u32>> {
        while units > 0 && !self.phase.is_over() {
            units -= 1;
            let to = Tile::<B>::stored(self.to);
            self.phase = match self.phase {
                Phase::Clearing => self.load(terrain, to),
                Phase::Searching => self.settle(terrain, to, costs),
                _ => self.trace(terrain, to, costs),
            };
        }
        self.phase.outcome(self.cost)
    }

    /// The next step of the path that was found, from one of its tiles. It is `None` at the goal,
    /// off the path, where the step is no longer open, and until there is a path.
    #[must_use]
    pub const fn step_from<const WALLS: bool, const WRAPS: bool>(
        &self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        here: Tile<B>,
    ) -> Option<HexDirection> {
        let Phase::Found = self.phase else { return None };
        let direction: HexDirection = some!(self.marks.onward(here));
        some!(terrain.neighbor(here, direction));
        Some(direction)
    }

    #[inline]
    const fn ends_at(&self, tile: Tile<B>) -> bool {
        tile.index() == self.goal as usize
    }

    #[inline]
    const fn dijkstra<P: Price>(&mut self) -> Dijkstra<'_, B, P, OnePath> {
        Dijkstra::new(&mut self.marks, &mut self.totals, &mut self.earlier.0, &mut self.buckets)
    }

    #[inline]
    const fn load<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        to: Tile<B>,
    ) -> Phase {
        let first: usize = self.loaded as usize;
        if first < Bits::<B>::WORDS {
            self.marks.load(terrain.open(), first, first + LOADED_WORDS);
            self.loaded += LOADED_WORDS as u16;
            return Phase::Clearing;
        }
        let from: Tile<B> = Tile::<B>::stored(self.from);
        self.buckets = Buckets::EMPTY;
        self.dijkstra::<u16>().add_source(from, 0);
        if from.equals(to) {
            Phase::Found
        } else if terrain.may_end_at(from, to) {
            Phase::Searching
        } else {
            Phase::NoWay
        }
    }

    #[inline]
    const fn settle<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        to: Tile<B>,
        costs: &HexMap<B, P>,
    ) -> Phase {
        let mut dijkstra = self.dijkstra::<P>();
        if let Some(tile) = dijkstra.settle() {
            dijkstra.offer_exits(terrain, tile, Prices::of(costs));
            return Phase::Searching;
        }
        if let Some(cost) = dijkstra.sure_total(Place::of(to)) {
            (self.cost, self.traced) = (cost, cost);
            return Phase::Tracing;
        }
        if dijkstra.advance(MOVED_TILES) { Phase::Searching } else { Phase::NoWay }
    }

    #[inline]
    const fn trace<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        mut tile: Tile<B>,
        costs: &HexMap<B, P>,
    ) -> Phase {
        let mut steps: u8 = if WRAPS {
            1
        } else if WALLS {
            2
        } else {
            3
        };
        while steps > 0 {
            let total: u32 = self.traced;
            let Some((before, onward, cheaper)) =
                self.dijkstra::<P>().step_back(terrain, Prices::of(costs), Place::of(tile), total)
            else {
                return if tile.index() == self.from as usize {
                    Phase::Found
                } else {
                    Phase::NoWay
                };
            };
            (tile, self.traced, steps) = (Tile::numbered(before.index), cheaper, steps - 1);
            self.marks.set_onward(tile, onward);
        }
        self.to = tile.index() as u16;
        Phase::Tracing
    }
}

search_traits!(CostSearch, |_search| true);
