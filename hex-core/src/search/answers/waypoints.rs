//! A path as straight legs.

use crate::board::{Board, Tile};
use crate::coord::{Hex, HexDirection};
use crate::search::engines::legs;
use crate::search::{Path, Terrain};
use crate::support::control::some;
use crate::support::iterator::forward_iterator;
use crate::support::one_or_six::Numbers;

/// The tiles of [`Terrain::waypoints`] or [`Terrain::waypoints_over`]. Each is worked out when it is asked for.
/// `PRICED` tells which, so that the first links no code for prices.
///
/// ```
/// # use hex_core::{HexSet, Terrain, board, tile};
/// # board!(Lane = rhombus(5, 1));
/// # let (lane, dock) = (Terrain::new(&HexSet::ALL), tile!(Lane, 4, 0));
/// let path = lane.path(tile!(Lane, 0, 0), dock).unwrap();
/// let mut waypoints: hex_core::iter::Waypoints<Lane> = lane.waypoints(&path);
/// assert_eq!([waypoints.next(), waypoints.next()], [Some(dock), None]);
/// ```
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct Waypoints<'a, B: Board, const WALLS: bool = false, const PRICED: bool = false> {
    terrain: Terrain<'a, B, WALLS>,
    prices: Option<Numbers<'a>>,
    last: Tile<B>,
    /// The path's steps from `last`, and where they end.
    rest: &'a [HexDirection],
    goal: Hex,
}

impl<'a, B: Board, const WALLS: bool, const PRICED: bool> Waypoints<'a, B, WALLS, PRICED> {
    #[inline]
    pub(in crate::search) const fn new(
        terrain: Terrain<'a, B, WALLS>,
        path: &'a Path<B>,
        prices: Option<Numbers<'a>>,
    ) -> Self {
        let (last, rest) = (path.start(), path.directions());
        Self { terrain, prices, last, rest, goal: walk(last.hex(), rest, 0, rest.len()) }
    }

    /// The next tile; the const twin of [`Iterator::next`].
    pub const fn next(&mut self) -> Option<Tile<B>> {
        let (steps, end) = if self.reaches(self.rest.len(), self.goal) {
            (self.rest.len(), self.goal)
        } else {
            self.longest_leg()
        };
        if steps == 0 {
            return None;
        }
        (self.last, self.rest) =
            (some!(Tile::new(end)), some!(self.rest.split_at_checked(steps)).1);
        Some(self.last)
    }

    /// The steps and the end of a clear leg that one more step would spoil. Trying every length
    /// would take the square of it, so it doubles until one fails, and then bisects.
    #[inline(always)]
    const fn longest_leg(&self) -> (usize, Hex) {
        let (mut clear, mut end, mut shut) = (0, self.last.hex(), self.rest.len());
        while clear + 1 < shut {
            let half = (shut - clear) / 2;
            let steps = clear + if clear < half { clear + 1 } else { half };
            let hex = walk(end, self.rest, clear, steps);
            if self.reaches(steps, hex) {
                (clear, end) = (steps, hex);
            } else {
                shut = steps;
            }
        }
        (clear, end)
    }

    #[inline(always)]
    const fn reaches(&self, steps: usize, end: Hex) -> bool {
        let bit: u32 = self.last.bit();
        let limit = match (self.prices, self.rest.split_at_checked(steps)) {
            (Some(prices), Some((replaced, _))) if PRICED => {
                Some((prices, legs::least_price::<B>(prices, bit, replaced)))
            }
            _ => None,
        };
        legs::is_clear::<B, WALLS, PRICED>(self.terrain, bit, self.last.hex(), end, limit)
    }
}

/// Where the steps from `index` up to `end` lead. Those of a path across a seam leave the board.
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
