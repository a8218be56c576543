//! Searches for the fewest steps to a goal.

use super::Path;
use super::band::Band;
use super::terrain::Terrain;
use super::wave::Wave;
use crate::board::{Bits, Board, Tile};
use crate::coord::HexDirection;
use crate::set::HexSet;
use crate::set::words::has_bit;
use crate::support::control::some;
use crate::walls::WallSet;

/// The answer of [`HexSet::nearest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Nearest<B: Board> {
    /// The target.
    pub tile: Tile<B>,
    /// How many steps away it is.
    pub steps: u32,
    /// The first step of the [`path`](HexSet::path) to it; `None` if the start is the target.
    pub first_step: Option<HexDirection>,
}

impl<B: Board> Terrain<'_, B> {
    #[inline(always)]
    const fn steps(self, from: Tile<B>, to: Tile<B>) -> Option<u32> {
        if !self.may_end_at(from, to) {
            return None;
        }
        let (goal, mut band): (u32, Band) = (to.bit(), Band::between(from, to));
        loop {
            let mut wave: Wave<B> = Wave::STILL;
            wave.start_at(self, from);
            band.confine(&mut wave.unseen);
            loop {
                if !has_bit(wave.unseen.words(), goal) {
                    return Some(wave.steps);
                }
                if !band.allows_more_than(wave.steps) || !wave.advance(self) {
                    break;
                }
            }
            band = some!(band.wider::<B>());
        }
    }

    #[inline(always)]
    const fn path(self, from: Tile<B>, to: Tile<B>) -> Option<Path<B>> {
        if !self.may_end_at(from, to) {
            return None;
        }
        let mut band: Band = Band::between(from, to);
        loop {
            // Levels are counted from the goal. Those of adjacent tiles differ by one at most, so
            // the level modulo 3 is enough to find the way down.
            let (mut levels, mut level): ([HexSet<B>; 3], usize) = ([HexSet::EMPTY; 3], 0);
            let mut wave: Wave<B> = Wave::STILL;
            wave.start_at(self, to);
            band.confine(&mut wave.unseen);
            if !from.equals(to) {
                wave.unseen.insert(from);
            }
            let start: u32 = from.bit();
            loop {
                if !has_bit(wave.unseen.words(), start) {
                    return self.descend(from, wave.steps, &levels, level);
                }
                wave.add_frontier_to(&mut levels[level]);
                level = if level >= 2 { 0 } else { level + 1 };
                if !band.allows_more_than(wave.steps) || !wave.advance(self) {
                    break;
                }
            }
            band = some!(band.wider::<B>());
        }
    }

    /// The path down from `from`, which is `steps` from the goal and would be in `levels[level]`.
    #[inline(always)]
    const fn descend(
        self,
        from: Tile<B>,
        steps: u32,
        levels: &[HexSet<B>; 3],
        mut level: usize,
    ) -> Option<Path<B>> {
        let mut bit: u32 = from.bit();
        let mut path: Path<B> = Path::blank(from, steps);
        let mut step: u32 = 0;
        while step < steps {
            level = match level {
                0 => 2,
                1 => 0,
                _ => 1,
            };
            let direction: HexDirection = some!(self.step_into(bit, &levels[level]));
            path.set(step, direction);
            bit = Bits::<B>::step(bit, direction);
            step += 1;
        }
        Some(path)
    }

    #[inline(always)]
    const fn nearest(self, from: Tile<B>, targets: &HexSet<B>) -> Option<Nearest<B>> {
        let mut wave: Wave<B> = Wave::STILL;
        wave.start_at(self, from);
        let tile: Tile<B> = loop {
            if let Some(tile) = wave.first_among(targets) {
                break tile;
            }
            if !wave.advance(self) {
                return None;
            }
        };
        let steps: u32 = wave.steps;
        if steps == 0 {
            return Some(Nearest { tile, steps, first_step: None });
        }
        wave = Wave::STILL;
        wave.start_at(self, tile);
        while wave.steps + 1 < steps && wave.advance(self) {}
        let closer: HexSet<B> = self.open_tiles().difference(wave.unseen);
        Some(Nearest { tile, steps, first_step: self.step_into(from.bit(), &closer) })
    }
}

impl<B: Board> HexSet<B> {
    /// The fewest steps from `from` to `to` over these tiles, or `None` if there is no way.
    #[must_use]
    pub const fn steps(&self, from: Tile<B>, to: Tile<B>) -> Option<u32> {
        self.terrain().steps(from, to)
    }

    /// A shortest path from `from` to `to` over these tiles, or `None` if there is no way.
    ///
    /// Where several steps are as good, it takes the direction with the lowest index.
    ///
    /// ```
    /// use hex_core::{board, hex_set, route, tile};
    ///
    /// board!(Small = hexagon(1));
    /// let open = !hex_set!(Small, "
    ///      . .
    ///     . # .
    ///      . .");
    /// let path = open.path(tile!(Small, -1, 0), tile!(Small, 1, 0)).unwrap();
    /// assert_eq!(path.directions(), route!(NE, E, SE));
    /// assert_eq!(open.path(tile!(Small, -1, 0), tile!(Small, 0, 0)), None);
    /// ```
    #[must_use]
    #[doc(alias = "a_star", alias = "bfs")]
    pub const fn path(&self, from: Tile<B>, to: Tile<B>) -> Option<Path<B>> {
        self.terrain().path(from, to)
    }

    /// Which of `targets` takes the fewest steps to reach, and how to set off; `None` if none can
    /// be reached. Of several as near, it is the first in reading order.
    #[must_use]
    pub const fn nearest(&self, from: Tile<B>, targets: Self) -> Option<Nearest<B>> {
        self.terrain().nearest(from, &targets)
    }
}

impl<B: Board> WallSet<B> {
    /// [`HexSet::steps`], around walls.
    #[must_use]
    pub const fn steps(&self, from: Tile<B>, to: Tile<B>) -> Option<u32> {
        self.terrain().steps(from, to)
    }

    /// [`HexSet::path`], around walls.
    #[must_use]
    pub const fn path(&self, from: Tile<B>, to: Tile<B>) -> Option<Path<B>> {
        self.terrain().path(from, to)
    }

    /// [`HexSet::nearest`], around walls.
    #[must_use]
    pub const fn nearest(&self, from: Tile<B>, targets: HexSet<B>) -> Option<Nearest<B>> {
        self.terrain().nearest(from, &targets)
    }
}
