//! Searches for the fewest steps to a goal.

use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::search::engines::rows::{self, Outcome};
use crate::search::engines::wave::{LevelWave, Wave, on_side};
use crate::search::step::for_each_exit;
use crate::search::{Nearest, Path, Terrain};
use crate::set::HexSet;
use crate::set::words::{locate, word_at};
use crate::support::control::some;
use crate::support::in_place::{Filled, Room, in_place};

impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// The fewest steps from `from` to `to`, or `None` if there is no way.
    ///
    /// ```
    /// use hex_core::{HexSet, Terrain, board, tile};
    ///
    /// board!(Arena = hexagon(8));
    /// let open = HexSet::ALL.without(tile!(Arena, 0, 0));
    /// assert_eq!(Terrain::new(&open).steps(tile!(Arena, -1, 0), tile!(Arena, 1, 0)), Some(3));
    /// ```
    #[inline]
    #[must_use]
    #[doc(alias = "bfs", alias = "shortest_path", alias = "path_length")]
    pub const fn steps(self, from: Tile<B>, to: Tile<B>) -> Option<u32> {
        if !self.may_end_at(from, to) {
            return None;
        }
        let (from, to) = (from.bit(), to.bit());
        match if WALLS || WRAPS { Outcome::GaveUp } else { rows::steps::<B>(self.open, from, to) } {
            Outcome::Found(steps) => Some(steps),
            Outcome::NoWay => None,
            Outcome::GaveUp => self.steps_by_wave(from, to),
        }
    }

    #[inline(never)]
    const fn steps_by_wave(self, from: u32, to: u32) -> Option<u32> {
        let mut wave = Wave::<B>::new();
        wave.start_toward(self.open(), from, to);
        some!(wave.spread_to(self, to));
        Some(wave.level())
    }

    /// A shortest path from `from` to `to`, or `None` if there is no way. [`Search`](crate::Search) finds the
    /// same one in slices.
    ///
    /// Where several steps are as good, it takes the direction with the lowest index.
    ///
    /// ```
    /// use hex_core::{Terrain, board, hex_set, route, tile};
    ///
    /// board!(Small = hexagon(1));
    /// let open = !hex_set!(Small, "
    ///      . .
    ///     . # .
    ///      . .");
    /// let path = Terrain::new(&open).path(tile!(Small, -1, 0), tile!(Small, 1, 0)).unwrap();
    /// assert_eq!(path.directions(), route!(NE, E, SE));
    /// ```
    #[inline]
    #[must_use]
    #[doc(
        alias = "a_star",
        alias = "bfs",
        alias = "astar",
        alias = "shortest_path",
        alias = "pathfinding"
    )]
    pub const fn path(self, from: Tile<B>, to: Tile<B>) -> Option<Path<B>> {
        in_place!(|room| self.path_in(from, to, room))
    }

    #[inline(never)]
    const fn path_in(
        self,
        from: Tile<B>,
        to: Tile<B>,
        room: Room<'_, Option<Path<B>>>,
    ) -> Filled<'_, Option<Path<B>>> {
        let filled = room.fill(Some(Path::empty(from)));
        if let Some(path) = filled.0 {
            if !self.find_path(to, path) {
                *filled.0 = None;
            }
        }
        filled
    }

    /// Fills an empty `path` with a shortest way from its start to `to`, and tells whether there is one.
    #[inline]
    pub(super) const fn find_path(self, to: Tile<B>, path: &mut Path<B>) -> bool {
        if !self.may_end_at(path.start(), to) {
            return false;
        }
        match if WALLS || WRAPS { Outcome::GaveUp } else { rows::path(self.open, to, path) } {
            Outcome::Found(_) => true,
            Outcome::NoWay => false,
            Outcome::GaveUp => self.path_by_wave(to, path),
        }
    }

    /// Not inlined, so that its scratch space and the sweeps' are not on the stack together.
    #[inline(never)]
    const fn path_by_wave(self, to: Tile<B>, path: &mut Path<B>) -> bool {
        let (mut wave, mut bit) = (LevelWave::<B>::new(), path.start().bit());
        // Levels are counted from the goal, so that each step can be chosen by the rule for ties.
        wave.start_toward(self.open(), to.bit(), bit);
        let (start, start_mask) = locate(bit);
        if bit != to.bit() {
            wave.admit(start, start_mask);
        }
        let Some(mut mark) = wave.spread_to(self, bit) else { return false };
        while bit != to.bit() {
            mark = mark.previous();
            let Some((direction, next)) = wave.step_into(self, bit, mark) else { break };
            path.push(direction);
            bit = next;
        }
        true
    }

    /// Which of `targets` takes the fewest steps to reach, and how to set off; `None` if none can
    /// be reached. Of several as near, it is the first in reading order.
    ///
    /// ```
    /// use hex_core::{HexSet, Terrain, board, dir, hex_set, tile};
    ///
    /// board!(Lane = rhombus(6, 1));
    /// let coin = Terrain::new(&HexSet::ALL).nearest(tile!(Lane, 3, 0), hex_set!(Lane, "#....#"));
    /// assert_eq!(coin.map(|coin| (coin.steps, coin.first_step)), Some((2, Some(dir!(E)))));
    /// ```
    #[must_use]
    #[inline]
    #[doc(alias = "bfs", alias = "closest")]
    pub const fn nearest(self, from: Tile<B>, targets: HexSet<B>) -> Option<Nearest<B>> {
        self.nearest_of(from, &targets)
    }

    #[inline(never)]
    const fn nearest_of(self, from: Tile<B>, targets: &HexSet<B>) -> Option<Nearest<B>> {
        let wave: &mut Wave<B> = &mut Wave::new();
        let (tile, steps) = some!(self.first_among(wave, from, targets));
        let first_step =
            if steps == 0 { None } else { self.step_toward(wave, from.bit(), tile.bit(), steps) };
        Some(Nearest { tile, steps, first_step })
    }

    /// The first step of the path between two bits, once `wave` has come that far in `steps`.
    #[inline]
    const fn step_toward(
        self,
        wave: &mut Wave<B>,
        from: u32,
        to: u32,
        steps: u32,
    ) -> Option<HexDirection> {
        if steps == 1 {
            for_each_exit!(self, from, |direction, next| if next == to {
                return Some(direction);
            });
            return None;
        }
        let (goal, goal_mask) = locate(to);
        wave.turn_back(self.open(), 0, usize::MAX);
        wave.add_sources(goal, goal_mask);
        wave.advance();
        wave.spread_levels(self, steps - 1);
        for_each_exit!(unrolled if true, self, from, |direction, next| {
            let (index, mask) = locate(next);
            if wave.unseen(index) & mask == 0 && word_at(self.open(), index) & mask != 0 {
                return Some(direction);
            }
        });
        None
    }

    #[inline]
    pub(super) const fn first_among(
        self,
        wave: &mut Wave<B>,
        from: Tile<B>,
        targets: &HexSet<B>,
    ) -> Option<(Tile<B>, u32)> {
        wave.start_at(self.open(), from.bit());
        let mut has_tiles: bool = wave.advance();
        while has_tiles {
            let (mut at, mut first) = (wave.head(), u32::MAX);
            on_side!(wave, |side| while at != 0 {
                at = wave.seek(at, side, targets.words(), &mut first);
            });
            if first != u32::MAX {
                return Some((some!(Tile::at_bit(first)), wave.level()));
            }
            has_tiles = wave.spread_level(self);
        }
        None
    }
}
