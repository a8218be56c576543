//! Walls on the edges between tiles.

use crate::board::{Bits, Board, Tile};
use crate::coord::{Edge, HexDirection, set_operators};
use crate::set::HexSet;
use crate::set::words::{add_bits, has_bit, locate, take_bit};
use crate::support::control::some;
use crate::support::iterator::forward_iterator;

/// Walls on the edges between the tiles of board `B`, at about a bit an edge.
///
/// A wall is named by a tile and a direction, and is the same wall from its other side. The rim of
/// the board is always walled: it is not stored, counted or listed.
///
/// ```
/// use hex_core::{WallSet, board, dir, tile};
///
/// board!(Small = hexagon(1));
/// let (center, east) = (tile!(Small, 0, 0), tile!(Small, 1, 0));
/// let mut walls = WallSet::EMPTY;
/// walls.insert(center, dir!(E));
/// assert!(walls.contains(east, dir!(W)));
/// assert_eq!(walls.steps(center, east), Some(2));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct WallSet<B: Board> {
    /// For each of `STORED`, the tiles that can be left that way. Searches mask by what is open.
    pub(crate) passages: [HexSet<B>; 3],
}

/// The directions that lead to a later tile, which name each edge once.
pub(crate) const STORED: [HexDirection; 3] = [HexDirection::E, HexDirection::SW, HexDirection::SE];

impl<B: Board> WallSet<B> {
    /// No wall but the rim.
    pub const EMPTY: Self = Self::around(HexSet::EMPTY);

    /// A wall on every edge.
    pub const ALL: Self = Self { passages: [HexSet::EMPTY; 3] };

    /// Walls on all six sides of each `blocked` tile. Their [`union`](Self::union) with other walls
    /// lets one search avoid both.
    #[must_use]
    pub const fn around(blocked: HexSet<B>) -> Self {
        let open: HexSet<B> = blocked.complement();
        let mut walls: Self = Self::ALL;
        let mut side: usize = 0;
        while side < 3 {
            walls.passages[side] = open.intersection(open.shift(STORED[side].opposite()));
            side += 1;
        }
        walls
    }

    /// Whether a wall, or the rim, stops a step from `tile` in `direction`.
    #[inline]
    #[must_use]
    pub const fn contains(&self, tile: Tile<B>, direction: HexDirection) -> bool {
        !self.is_open(tile.bit(), direction)
    }

    /// Puts a wall on that side of `tile`, and tells whether it is new.
    #[inline]
    pub const fn insert(&mut self, tile: Tile<B>, direction: HexDirection) -> bool {
        let (side, bit) = Self::address(tile.bit(), direction);
        take_bit(self.passages[side].words_mut(), bit)
    }

    /// Takes the wall on that side of `tile` away, and tells whether that opened a passage. The
    /// rim stays.
    #[inline]
    pub const fn remove(&mut self, tile: Tile<B>, direction: HexDirection) -> bool {
        let removable: bool = self.contains(tile, direction) && tile.neighbor(direction).is_some();
        if removable {
            let (side, bit) = Self::address(tile.bit(), direction);
            let (index, mask) = locate(bit);
            add_bits(self.passages[side].words_mut(), index, mask);
        }
        removable
    }

    /// The walls of either set; the const twin of `|`.
    #[inline]
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.passages, other.passages);
        Self { passages: [a.intersection(x), b.intersection(y), c.intersection(z)] }
    }

    /// The walls of both sets; the const twin of `&`.
    ///
    /// ```
    /// use hex_core::{board, wall_set};
    ///
    /// board!(Lane = rhombus(4, 1));
    /// let (a, b) = (wall_set!(Lane, "o | o | o . o"), wall_set!(Lane, "o . o | o | o"));
    /// assert_eq!(a.intersection(b), wall_set!(Lane, "o . o | o . o"));
    /// ```
    #[inline]
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.passages, other.passages);
        Self { passages: [a.union(x), b.union(y), c.union(z)] }
    }

    /// The walls of this set that `other` lacks; the const twin of `-`. The rim stays.
    ///
    /// ```
    /// use hex_core::{board, wall_set};
    ///
    /// board!(Lane = rhombus(4, 1));
    /// let (a, b) = (wall_set!(Lane, "o | o | o . o"), wall_set!(Lane, "o . o | o | o"));
    /// assert_eq!(a.difference(b), wall_set!(Lane, "o | o . o . o"));
    /// ```
    #[inline]
    #[must_use]
    pub const fn difference(self, other: Self) -> Self {
        self.intersection(other.complement())
    }

    /// The walls of exactly one of the sets; the const twin of `^`. The rim stays.
    ///
    /// ```
    /// use hex_core::{board, wall_set};
    ///
    /// board!(Lane = rhombus(4, 1));
    /// let (a, b) = (wall_set!(Lane, "o | o | o . o"), wall_set!(Lane, "o . o | o | o"));
    /// assert_eq!(a.symmetric_difference(b), wall_set!(Lane, "o | o . o | o"));
    /// ```
    #[inline]
    #[must_use]
    pub const fn symmetric_difference(self, other: Self) -> Self {
        self.union(other).difference(self.intersection(other))
    }

    /// A wall on every edge that has none, and on no other; the const twin of `!`. The rim stays.
    ///
    /// ```
    /// use hex_core::{board, wall_set};
    ///
    /// board!(Lane = rhombus(3, 1));
    /// assert_eq!(wall_set!(Lane, "o | o . o").complement(), wall_set!(Lane, "o . o | o"));
    /// ```
    #[inline]
    #[must_use]
    pub const fn complement(self) -> Self {
        Self { passages: self.walled_sides() }
    }

    /// Whether every wall of this set is in `other`.
    ///
    /// ```
    /// use hex_core::{WallSet, board, wall_set};
    ///
    /// board!(Lane = rhombus(3, 1));
    /// assert!(wall_set!(Lane, "o | o . o").is_subset(WallSet::ALL));
    /// ```
    #[inline]
    #[must_use]
    pub const fn is_subset(self, other: Self) -> bool {
        self.intersection(other).equals(self)
    }

    /// Whether the sets share no wall but the rim.
    ///
    /// ```
    /// use hex_core::{board, wall_set};
    ///
    /// board!(Lane = rhombus(3, 1));
    /// assert!(wall_set!(Lane, "o | o . o").is_disjoint(wall_set!(Lane, "o . o | o")));
    /// ```
    #[inline]
    #[must_use]
    pub const fn is_disjoint(self, other: Self) -> bool {
        self.intersection(other).is_empty()
    }

    /// The number of walls between tiles.
    #[must_use]
    pub const fn len(&self) -> u32 {
        self.iter().len()
    }

    /// Whether there is no wall but the rim.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.equals(Self::EMPTY)
    }

    /// The const twin of `==`.
    #[must_use]
    pub const fn equals(self, other: Self) -> bool {
        let ([a, b, c], [x, y, z]) = (self.passages, other.passages);
        a.equals(x) && b.equals(y) && c.equals(z)
    }

    /// The walls between tiles, in the sort order of [`Edge`].
    pub const fn iter(&self) -> WallIter<B> {
        WallIter { rest: self.walled_sides(), index: 0 }
    }

    /// For each of `STORED`, the tiles with a wall that way and a tile beyond it.
    pub(crate) const fn walled_sides(&self) -> [HexSet<B>; 3] {
        let ([a, b, c], [x, y, z]) = (Self::EMPTY.passages, self.passages);
        [a.difference(x), b.difference(y), c.difference(z)]
    }

    #[inline(always)]
    pub(crate) const fn is_open(&self, bit: u32, direction: HexDirection) -> bool {
        let (side, bit) = Self::address(bit, direction);
        has_bit(self.passages[side].words(), bit)
    }

    /// Which of the three sets holds an edge, and at which bit.
    #[inline(always)]
    const fn address(bit: u32, direction: HexDirection) -> (usize, u32) {
        match direction {
            HexDirection::E => (0, bit),
            HexDirection::SW => (1, bit),
            HexDirection::SE => (2, bit),
            HexDirection::W => (0, Bits::<B>::step(bit, HexDirection::W)),
            HexDirection::NE => (1, Bits::<B>::step(bit, HexDirection::NE)),
            HexDirection::NW => (2, Bits::<B>::step(bit, HexDirection::NW)),
        }
    }
}

/// The edges of [`WallSet::iter`]. It holds a copy of the walls.
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct WallIter<B: Board> {
    rest: [HexSet<B>; 3],
    index: usize,
}

impl<B: Board> WallIter<B> {
    /// The next edge; the const twin of [`Iterator::next`].
    pub const fn next(&mut self) -> Option<Edge> {
        loop {
            let tile: Tile<B> = some!(Tile::from_index(self.index));
            let mut side: usize = 0;
            while side < 3 {
                if self.rest[side].remove(tile) {
                    return Edge::checked_new(tile.hex(), STORED[side]);
                }
                side += 1;
            }
            self.index += 1;
        }
    }

    /// How many edges are left.
    #[must_use]
    pub const fn len(&self) -> u32 {
        let [a, b, c] = &self.rest;
        a.len() as u32 + b.len() as u32 + c.len() as u32
    }
}

forward_iterator!(impl[B: Board] WallIter<B> => Edge);

impl<B: Board> IntoIterator for &WallSet<B> {
    type Item = Edge;
    type IntoIter = WallIter<B>;

    fn into_iter(self) -> WallIter<B> {
        self.iter()
    }
}

/// Edges on the rim or off the board are left out.
impl<B: Board> Extend<Edge> for WallSet<B> {
    fn extend<I: IntoIterator<Item = Edge>>(&mut self, edges: I) {
        for edge in edges {
            if let Some(tile) = Tile::new(edge.hexes()[0]) {
                self.insert(tile, edge.direction());
            }
        }
    }
}

/// Edges on the rim or off the board are left out.
impl<B: Board> FromIterator<Edge> for WallSet<B> {
    fn from_iter<I: IntoIterator<Item = Edge>>(edges: I) -> Self {
        let mut walls: Self = Self::EMPTY;
        walls.extend(edges);
        walls
    }
}

impl<B: Board> Default for WallSet<B> {
    fn default() -> Self {
        Self::EMPTY
    }
}

set_operators!(impl[B: Board] WallSet<B>);
