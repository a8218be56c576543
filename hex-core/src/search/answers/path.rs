//! A way from one tile to another.

use core::fmt;
use core::hash::{Hash, Hasher};

use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::support::control::some;
use crate::support::iterator::forward_iterator;
use crate::support::list::List;

/// A way across board `B`. It holds a byte for each tile of the board, so any way fits.
///
/// ```
/// use hex_core::{HexSet, board, route, tile};
///
/// board!(Room = hexagon(1));
/// let (west, east) = (tile!(Room, -1, 0), tile!(Room, 1, 0));
/// let open = HexSet::ALL.without(tile!(Room, 0, 0));
/// let path = open.path(west, east).unwrap();
/// assert_eq!((path.start(), path.len(), path.directions()), (west, 3, &route!(NE, E, SE)[..]));
/// assert!(path.tiles().eq([tile!(Room, 0, -1), tile!(Room, 1, -1), east]));
/// assert_eq!(open.without(east).path(west, east), None); // the goal is blocked
/// ```
#[derive(Clone, Copy)]
pub struct Path<B: Board> {
    start: Tile<B>,
    /// Whether prices or a rule shaped it, so that the tiles beside it may be worse than its own.
    pub(crate) is_priced: bool,
    directions: List<HexDirection, B::PerTile<HexDirection>>,
}

impl<B: Board> Path<B> {
    /// The tile that the path leaves from.
    #[inline]
    #[must_use]
    pub const fn start(&self) -> Tile<B> {
        self.start
    }

    /// The number of steps.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        self.directions().len()
    }

    /// Whether the path starts at its goal.
    #[inline]
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.directions().is_empty()
    }

    /// The direction of each step, as `route!` writes them.
    #[inline]
    #[must_use]
    pub const fn directions(&self) -> &[HexDirection] {
        self.directions.as_slice()
    }

    /// The tile that each step enters: the goal is the last, and the start is not among them.
    #[inline]
    pub const fn tiles(&self) -> PathTiles<'_, B> {
        PathTiles { last: self.start, rest: self.directions() }
    }

    /// A path of no steps, as room for [`Search::write_path`](crate::Search::write_path).
    #[inline]
    #[must_use]
    pub const fn empty(start: Tile<B>) -> Self {
        Self { start, is_priced: false, directions: List::new() }
    }

    #[inline]
    pub(crate) const fn push(&mut self, direction: HexDirection) {
        debug_assert!(self.len() < B::LEN);
        self.directions.push(direction);
    }

    /// Puts in order the steps that were pushed from the goal back.
    #[inline]
    pub(crate) const fn reverse(&mut self) {
        let mut rest: &mut [HexDirection] = self.directions.as_mut_slice();
        while let [first, middle @ .., last] = rest {
            (*first, *last) = (*last, *first);
            rest = middle;
        }
    }
}

impl<B: Board> PartialEq for Path<B> {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start && self.directions() == other.directions()
    }
}

impl<B: Board> Eq for Path<B> {}

impl<B: Board> Hash for Path<B> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.start, self.directions()).hash(state);
    }
}

impl<B: Board> fmt::Debug for Path<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Path").field(&self.start).field(&self.directions()).finish()
    }
}

/// The tiles of [`Path::tiles`].
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct PathTiles<'a, B: Board> {
    last: Tile<B>,
    rest: &'a [HexDirection],
}

impl<B: Board> PathTiles<'_, B> {
    /// The next tile; the const twin of [`Iterator::next`].
    #[inline]
    pub const fn next(&mut self) -> Option<Tile<B>> {
        let (direction, rest) = some!(self.rest.split_first());
        self.rest = rest;
        self.last = some!(self.last.beyond::<true>(*direction));
        Some(self.last)
    }

    /// How many tiles are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        self.rest.len()
    }
}

forward_iterator!(impl[B: Board] PathTiles<'_, B> => Tile<B>, exact);
