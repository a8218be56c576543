//! The search for a shortest path, in slices.

use core::task::Poll;

use super::phase::{Phase, search_traits};
use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::search::Terrain;
use crate::search::engines::levels::Mark;
use crate::search::engines::wave::{LevelWave, Trail, on_side};
use crate::set::words::{has_bit, locate};
use crate::support::control::some;

/// The words between the two ends that one unit of work loads.
pub(super) const LOADED_WORDS: usize = 40;
/// The words that it loads on each side of the wave, in place of taking three from it.
pub(super) const WORDS_AHEAD: usize = 8;
/// The steps that one unit of work notes down.
const NOTED_STEPS: u8 = 2;

/// The words that one unit of work takes from the wave.
#[inline]
pub(super) const fn spread_words(walls: bool, wraps: bool) -> u32 {
    match (walls, wraps) {
        (_, true) => 1,
        (true, false) => 7,
        (false, false) => 11,
    }
}

/// [`Terrain::path`], a bounded slice of work at a time, for a control loop.
///
/// The state belongs to the caller and borrows nothing. One unit of work has a worst cost that does
/// not grow with the board, and `start` and `step_from` cost less than one. If the terrain changes
/// between polls the answer may be stale, but the search ends. How many units it takes depends on
/// the target's word size; the answer does not.
///
/// ```
/// use core::task::Poll;
/// use hex_core::{HexSet, Search, Terrain, board, dir, tile};
///
/// board!(Floor = rectangle(32, 32));
/// let floor = Terrain::new(&HexSet::ALL);
/// let (here, dock) = (tile!(Floor, 0, 0), tile!(Floor, 0, 30));
///
/// let mut search: Search<Floor> = Search::new();
/// search.start(here, dock);
/// let steps = loop {
///     // The rest of a tick's work goes here.
///     if let Poll::Ready(steps) = search.poll(floor, 1) {
///         break steps;
///     }
/// };
/// assert_eq!((steps, search.step_from(floor, here)), (Some(30), Some(dir!(SE))));
///
/// let mut path = hex_core::Path::empty(here);
/// assert!(search.write_path(floor, here, &mut path) && path.len() == 30);
/// ```
#[derive(Clone)]
#[repr(C)] // The small fields come first, where a Cortex-M0 reaches them in one instruction.
#[doc(
    alias = "bfs",
    alias = "a_star",
    alias = "astar",
    alias = "shortest_path",
    alias = "pathfinding"
)]
pub struct Search<B: Board> {
    pub(super) phase: Phase,
    /// Whether any poll has met walls or seams, so that `step_from` cannot go by the levels.
    is_traced: bool,
    mark: Mark,
    pub(super) steps: u16,
    /// The bit of the start, or of the tile that tracing has come to, and the bit of the goal.
    from: u32,
    to: u32,
    /// It spreads from the goal, so that the way down from any tile is its path.
    pub(super) wave: LevelWave<B>,
}

impl<B: Board> Search<B> {
    /// A search with nothing to do. It is all zero, so a static one takes no flash.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub const fn new() -> Self {
        Self {
            phase: Phase::NoWay,
            is_traced: false,
            mark: Mark::NONE,
            steps: 0,
            from: 0,
            to: 0,
            wave: LevelWave::new(),
        }
    }

    /// Begins a search from `from` to `to`, and abandons any other.
    #[inline]
    pub const fn start(&mut self, from: Tile<B>, to: Tile<B>) {
        self.wave.clear();
        self.aim(from.bit(), to.bit());
    }

    /// `start`, with the wave as it is.
    #[inline]
    pub(super) const fn aim(&mut self, from: u32, to: u32) {
        (self.from, self.to, self.steps, self.is_traced) = (from, to, 0, false);
        self.phase = if from == to { Phase::Found } else { Phase::Clearing };
    }

    /// Does up to `units` of work. The answer is that of [`Terrain::steps`], and stays until the
    /// next `start`; before the first it is `None`.
    pub const fn poll<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        mut units: u32,
    ) -> Poll<Option<u32>> {
        while units > 0 && !self.phase.is_over() {
            units -= 1;
            match self.phase {
                Phase::Clearing => self.load(terrain, LOADED_WORDS),
                _ => self.go_on(terrain),
            }
        }
        self.phase.outcome(self.steps as u32)
    }

    /// One unit of work, once the wave has begun.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn go_on<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
    ) {
        if let Phase::Tracing = self.phase {
            self.note_steps(terrain);
        } else {
            self.is_traced |= WALLS || WRAPS;
            self.spread(terrain, spread_words(WALLS, WRAPS));
        }
    }

    /// The next step of the path that was found, from one of its tiles. It is `None` at the goal,
    /// where that step is no longer open, and until there is a path. Off the path it is `None` or,
    /// from a tile that the search happened to reach, the first step of a shortest way.
    #[must_use]
    pub const fn step_from<const WALLS: bool, const WRAPS: bool>(
        &self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        here: Tile<B>,
    ) -> Option<HexDirection> {
        let (bit, mark) = (here.bit(), self.wave.mark_at(here.bit()));
        if !matches!(self.phase, Phase::Found) || self.steps == 0 || bit == self.to || mark.0 == 0 {
            return None;
        }
        // The step comes from what the search saw. The terrain only tells whether it is still open.
        let (direction, next) = if self.is_traced {
            let direction = some!(Trail(&self.wave).at(bit));
            (direction, terrain.step(bit, direction))
        } else {
            let (direction, next) = some!(self.wave.step_into(Terrain::OPEN, bit, mark.previous()));
            (direction, if WALLS { terrain.step(bit, direction) } else { next })
        };
        if has_bit(terrain.open(), next) { Some(direction) } else { None }
    }

    #[inline]
    const fn ends_at(&self, tile: Tile<B>) -> bool {
        tile.bit() == self.to
    }

    /// Fixes the next few steps of the path. Across a wall or a seam that comes or goes, levels differ
    /// by any amount, and following them modulo 3 could lead in a circle. If the terrain has changed
    /// already, the path may stop short.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn note_steps<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
    ) {
        let mut steps = NOTED_STEPS;
        while steps > 0 {
            self.mark = self.mark.previous();
            match self.wave.step_into(terrain, self.from, self.mark) {
                Some((direction, next))
                    if self.from != self.to && Trail(&self.wave).at(next).is_none() =>
                {
                    Trail(&mut self.wave).set(self.from, Some(direction));
                    (self.from, steps) = (next, steps - 1);
                }
                _ => (self.phase, steps) = (Phase::Found, 0),
            }
        }
    }

    #[inline]
    const fn load<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        words: usize,
    ) {
        if !self.wave.load_between(terrain.open(), self.from, self.to, words) {
            return;
        }
        self.begin();
    }

    /// Ends the search with no wave, where the two ends are loaded and adjacent, and no mark is set.
    #[inline]
    pub(super) const fn join_ends(&mut self) {
        let ((start, start_mask), (goal, goal_mask)) = (locate(self.from), locate(self.to));
        self.wave.mark(goal, goal_mask, Mark::NONE.next());
        self.wave.mark(start, start_mask, Mark::NONE.next().next());
        (self.phase, self.steps) = (Phase::Found, 1);
    }

    /// Sets the wave off, once it has loaded both ends.
    #[inline]
    pub(super) const fn begin(&mut self) {
        let ((start, start_mask), (goal, goal_mask)) = (locate(self.from), locate(self.to));
        self.phase =
            if self.wave.unseen(goal) & goal_mask == 0 { Phase::NoWay } else { Phase::Searching };
        self.wave.admit(start, start_mask);
        self.wave.add_sources(goal, goal_mask);
        self.mark = Mark::NONE;
    }

    /// Takes up to `words` more from the wave. A level is always finished, for the sake of ties.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn spread<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        mut words: u32,
    ) {
        let (start, start_mask) = locate(self.from);
        while words > 0 {
            on_side!(self.wave, |side| {
                while self.wave.take::<false, WALLS, WRAPS>(terrain, side, self.mark).is_some() {
                    words -= 1;
                    if words == 0 {
                        return;
                    }
                }
            });
            words -= 1;
            if self.wave.has_more() {
                self.wave.load_ahead(terrain.open(), WORDS_AHEAD);
                words = words.saturating_sub(2);
                continue;
            }
            self.mark = self.mark.next();
            if !self.wave.advance() {
                self.phase = Phase::NoWay;
                return;
            }
            if self.wave.unseen(start) & start_mask == 0 {
                self.wave.mark(start, start_mask, self.mark);
                (self.phase, self.steps) = (Phase::Found, self.wave.level() as u16);
                if self.is_traced {
                    Trail(&mut self.wave).set(self.from, None);
                    self.phase = Phase::Tracing;
                }
                return;
            }
        }
    }
}

search_traits!(Search, |_search| false);
