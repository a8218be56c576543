//! The search for the nearest of some targets, in slices.

use core::task::Poll;

use super::phase::{Phase, search_traits};
use super::steps::{LOADED_WORDS, Search, WORDS_AHEAD, spread_words};
use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::search::engines::levels::Mark;
use crate::search::engines::wave::on_side;
use crate::search::{Nearest, Terrain};
use crate::set::HexSet;
use crate::set::words::locate;

/// How many words are looked through for targets in the time that one is spread.
const LOOKS: i32 = 3;
/// The bit of no target.
const NO_TARGET: u32 = u32::MAX;

/// [`Terrain::nearest`] and the path to it, a bounded slice of work at a time. It is used as
/// [`Search`] is, and takes a few bytes more.
///
/// ```
/// use core::task::Poll;
/// use hex_core::{HexSet, NearestSearch, Terrain, board, dir, hex_set, tile};
///
/// board!(Lane = rhombus(6, 1));
/// let (lane, unexplored) = (Terrain::new(&HexSet::ALL), hex_set!(Lane, "#....#"));
/// let here = tile!(Lane, 3, 0);
///
/// let mut search: NearestSearch<Lane> = NearestSearch::new();
/// search.start(here);
/// let nearest = loop {
///     // The rest of a tick's work goes here.
///     if let Poll::Ready(nearest) = search.poll(lane, &unexplored, 1) {
///         break nearest.unwrap();
///     }
/// };
/// assert_eq!((nearest.tile, nearest.steps), (tile!(Lane, 5, 0), 2));
/// assert_eq!(search.step_from(lane, here), Some(dir!(E)));
/// ```
#[derive(Clone)]
#[repr(C)] // The small fields come first, where a Cortex-M0 reaches them in one instruction.
#[doc(alias = "bfs", alias = "closest")]
pub struct NearestSearch<B: Board> {
    /// While it is `Tracing`, the target is known and `path` is looking for the way there.
    phase: Phase,
    /// One more than the index of the first step, or zero.
    first_step: u8,
    /// The next cell of the wave to look for targets in, or once there is a target, to turn back.
    cursor: u16,
    /// The index of the start.
    from: u16,
    /// The bit of the first target in reading order that has been met.
    target: u32,
    /// Until the target is known, its wave spreads from the start.
    path: Search<B>,
}

impl<B: Board> NearestSearch<B> {
    /// A search with nothing to do. It is all zero, so a static one takes no flash.
    #[inline]
    #[must_use]
    pub const fn new() -> Self {
        Self {
            phase: Phase::NoWay,
            first_step: 0,
            cursor: 0,
            from: 0,
            target: 0,
            path: Search::new(),
        }
    }

    /// Begins a search from `from`, and abandons any other.
    #[inline]
    pub const fn start(&mut self, from: Tile<B>) {
        (self.phase, self.cursor) = (Phase::Clearing, 0);
        self.path.wave.clear();
        (self.from, self.target) = (from.index() as u16, NO_TARGET);
    }

    /// Does up to `units` of work. The answer is that of [`Terrain::nearest`], and stays until the
    /// next `start`; before the first it is `None`.
    pub const fn poll<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        targets: &HexSet<B>,
        mut units: u32,
    ) -> Poll<Option<Nearest<B>>> {
        while units > 0 && !self.phase.is_over() {
            units -= 1;
            self.phase = match self.phase {
                Phase::Clearing => self.load(terrain),
                Phase::Searching => self.seek(terrain, targets),
                _ => self.find_path(terrain),
            };
        }
        let (Phase::Found, Some(tile)) = (self.phase, Tile::at_bit(self.target)) else {
            return if self.phase.is_over() { Poll::Ready(None) } else { Poll::Pending };
        };
        let first_step = HexDirection::from_index((self.first_step as usize).wrapping_sub(1));
        Poll::Ready(Some(Nearest { tile, steps: self.path.steps as u32, first_step }))
    }

    /// The next step of the path to the target that was found, as by [`Search::step_from`].
    #[must_use]
    pub const fn step_from<const WALLS: bool, const WRAPS: bool>(
        &self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        here: Tile<B>,
    ) -> Option<HexDirection> {
        if let Phase::Found = self.phase { self.path.step_from(terrain, here) } else { None }
    }

    #[inline]
    const fn ends_at(&self, tile: Tile<B>) -> bool {
        tile.bit() == self.target
    }

    #[inline]
    const fn load<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
    ) -> Phase {
        let from: u32 = Tile::<B>::stored(self.from).bit();
        if !self.path.wave.load_between(terrain.open(), from, from, LOADED_WORDS) {
            return Phase::Clearing;
        }
        let (index, mask) = locate(from);
        self.path.wave.add_sources(index, mask);
        Phase::Searching
    }

    /// Each level is looked through before it is spread, and to its end for the sake of ties.
    #[inline]
    const fn seek<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        targets: &HexSet<B>,
    ) -> Phase {
        let (wave, mut looks) = (&mut self.path.wave, LOOKS * spread_words(WALLS, WRAPS) as i32);
        while looks > 0 {
            let mut at: usize = self.cursor as usize;
            on_side!(wave, |side| while at != 0 && looks > 0 {
                (at, looks) = (wave.seek(at, side, targets.words(), &mut self.target), looks - 1);
            });
            self.cursor = at as u16;
            if at != 0 {
                break;
            } else if self.target != NO_TARGET {
                let is_adjacent: bool = wave.level() == 1;
                self.path.aim(Tile::<B>::stored(self.from).bit(), self.target);
                if is_adjacent && !WALLS && !WRAPS {
                    self.path.join_ends();
                }
                return Phase::Tracing;
            }
            on_side!(wave, |side| {
                while wave.take::<false, WALLS, WRAPS>(terrain, side, Mark::NONE).is_some() {
                    looks -= LOOKS;
                    if looks <= 0 {
                        return Phase::Searching;
                    }
                }
            });
            if wave.has_more() {
                wave.load_ahead(terrain.open(), WORDS_AHEAD);
                looks -= 3 * LOOKS;
            } else if wave.advance() {
                (self.cursor, looks) = (wave.head() as u16, looks - 2);
            } else {
                return Phase::NoWay;
            }
        }
        Phase::Searching
    }

    #[inline]
    const fn find_path<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
    ) -> Phase {
        if let Phase::Clearing = self.path.phase {
            if self.path.wave.turn_back(terrain.open(), self.cursor as usize, LOADED_WORDS) {
                self.path.begin();
            }
            self.cursor += LOADED_WORDS as u16;
            return Phase::Tracing;
        } else if !self.path.phase.is_over() {
            self.path.go_on(terrain);
            if WALLS || WRAPS || !self.path.phase.is_over() {
                return Phase::Tracing;
            }
        }
        self.first_step = match self.path.step_from(terrain, Tile::<B>::stored(self.from)) {
            Some(direction) => direction as u8 + 1,
            None => 0,
        };
        self.path.phase
    }
}

search_traits!(NearestSearch, |_search| false);
