//! A path as straight legs.

use crate::board::{Bits, Board, Tile};
use crate::coord::{Hex, HexDirection};
use crate::search::engines::legs;
use crate::search::price::Prices;
use crate::search::{Obstacle, Path, RouteError, Terrain};
use crate::support::control::some;
use crate::support::iterator::forward_iterator;

/// The tiles of [`Terrain::waypoints`] or [`Terrain::waypoints_over`]. Each is worked out when it is asked for.
/// `PRICED` tells which, so that the first links no code for prices.
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct Waypoints<'a, B: Board, const WALLS: bool = false, const PRICED: bool = false> {
    terrain: Terrain<'a, B, WALLS>,
    prices: Option<Prices<'a>>,
    last: Tile<B>,
    /// The path's steps from `last`, and where they end.
    rest: &'a [HexDirection],
    goal: Hex,
    /// Whether the path went by prices that are not known here, so that no leg may leave it.
    keeps_to_path: bool,
    scanned: Scanned<'a>,
}

/// How far the path has been searched for a step that is cheaper than a leg to the goal. Each step
/// is looked at once, however many legs there are.
#[derive(Clone, Copy, Debug)]
struct Scanned<'a> {
    /// The least price from the last waypoint up to here, or that of the first step if none is scanned.
    least: u16,
    /// The tile here, and the steps from it.
    bit: u32,
    rest: &'a [HexDirection],
}

impl<'a, B: Board, const WALLS: bool, const PRICED: bool> Waypoints<'a, B, WALLS, PRICED> {
    #[inline]
    pub(in crate::search) const fn new(
        terrain: Terrain<'a, B, WALLS>,
        path: &'a Path<B>,
        prices: Option<Prices<'a>>,
    ) -> Result<Self, RouteError> {
        let (last, rest) = (path.start(), path.directions());
        let goal: Hex = match terrain.follow_over(last, rest, prices) {
            Ok(goal) => goal.hex(),
            // A path leaves the board only to come back on its other side.
            Err(error @ RouteError { obstacle: Obstacle::Rim, .. }) => {
                return Err(RouteError { obstacle: Obstacle::Seam, ..error });
            }
            Err(error) => return Err(error),
        };
        let (keeps_to_path, scanned) =
            (path.is_priced && !PRICED, Scanned { least: 0, bit: 0, rest });
        Ok(Self { terrain, prices, last, rest, goal, keeps_to_path, scanned })
    }

    /// The next tile; the const twin of [`Iterator::next`].
    pub const fn next(&mut self) -> Option<Tile<B>> {
        let first: HexDirection = *some!(self.rest.first());
        let straight: usize = self.straight_steps(first);
        let (steps, end) = if self.keeps_to_path {
            (straight, walk(self.last.hex(), self.rest, 0, straight))
        } else if straight == self.rest.len() || self.reaches_goal(first) {
            (self.rest.len(), self.goal)
        } else {
            self.longest_leg(straight)
        };
        debug_assert!(steps > 0, "a single step of the path is a clear leg");
        (self.last, self.rest) =
            (some!(Tile::new(end)), some!(self.rest.split_at_checked(steps)).1);
        Some(self.last)
    }

    /// How many steps go on in the direction of the `first`. A leg along them is the path itself, so
    /// it is safe whatever they cost.
    #[inline]
    const fn straight_steps(&self, first: HexDirection) -> usize {
        let mut steps: usize = 1;
        while steps < self.rest.len() && self.rest[steps].equals(first) {
            steps += 1;
        }
        steps
    }

    /// `reaches` for all the steps that are left, without a look at each of them for every leg.
    #[inline]
    const fn reaches_goal(&mut self, first: HexDirection) -> bool {
        let (true, Some(prices)) = (PRICED, self.prices) else {
            return self.dearest_if_clear(self.goal, None).is_some();
        };
        // A scan that the legs have caught up with knows nothing of the steps ahead.
        if self.scanned.rest.len() >= self.rest.len() {
            let bit: u32 = self.last.bit();
            let Some(least) = legs::price_from::<B>(prices, bit, first) else { return false };
            self.scanned = Scanned { least, bit, rest: self.rest };
        }
        let Some(dearest) = self.dearest_if_clear(self.goal, Some((prices, self.scanned.least)))
        else {
            return false;
        };
        while let [direction, rest @ ..] = self.scanned.rest {
            let price: Option<u16> = legs::price_from::<B>(prices, self.scanned.bit, *direction);
            (self.scanned.bit, self.scanned.rest) =
                (Bits::<B>::step(self.scanned.bit, *direction), rest);
            match price {
                Some(price) if price < dearest => {
                    self.scanned.least = price;
                    return false;
                }
                _ => {}
            }
        }
        true
    }

    /// The steps and the end of a clear leg that one more step would spoil. Trying every length
    /// would take the square of it, so it doubles until one fails, and then bisects. It has all the
    /// `straight` steps at least, so there are no more legs than the path has straight runs.
    #[inline]
    const fn longest_leg(&self, straight: usize) -> (usize, Hex) {
        let (mut clear, mut end, mut shut) = (0, self.last.hex(), self.rest.len());
        while clear + 1 < shut {
            let half = (shut - clear) / 2;
            let steps = clear + if clear < half { clear + 1 } else { half };
            let hex = walk(end, self.rest, clear, steps);
            if steps <= straight || self.reaches(steps, hex) {
                (clear, end) = (steps, hex);
            } else {
                shut = steps;
            }
        }
        (clear, end)
    }

    /// Whether a leg to `end` is clear, with no step dearer than any of the `steps` that it replaces.
    #[inline]
    const fn reaches(&self, steps: usize, end: Hex) -> bool {
        let limit = match (self.prices, self.rest.split_at_checked(steps)) {
            (Some(prices), Some((replaced, _))) if PRICED => {
                Some((prices, legs::least_price::<B>(prices, self.last.bit(), replaced)))
            }
            _ => None,
        };
        self.dearest_if_clear(end, limit).is_some()
    }

    #[inline]
    const fn dearest_if_clear(&self, end: Hex, limit: Option<(Prices<'_>, u16)>) -> Option<u16> {
        let (bit, from) = (self.last.bit(), self.last.hex());
        legs::dearest_if_clear::<B, WALLS, PRICED>(self.terrain, bit, from, end, limit)
    }
}

/// Where the steps from `index` up to `end` lead.
#[inline]
const fn walk(mut hex: Hex, steps: &[HexDirection], mut index: usize, end: usize) -> Hex {
    while index < end && index < steps.len() {
        hex = hex.wrapping_add(steps[index].vector());
        index += 1;
    }
    hex
}

forward_iterator!(
    impl[B: Board, const WALLS: bool, const PRICED: bool] Waypoints<'_, B, WALLS, PRICED> => Tile<B>,
    |this| (0, Some(this.rest.len()))
);
