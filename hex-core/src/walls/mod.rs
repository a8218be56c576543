//! Walls on the edges between tiles.

mod bytes;

use crate::board::{Bits, Board, Seams, Tile};
use crate::coord::{Edge, HexDirection, HexVector, set_operators};
use crate::set::HexSet;
use crate::set::words::{add_bits, has_bit, locate, take_bit};
use crate::support::control::some;
use crate::support::iterator::forward_iterator;

/// Walls on the edges between the tiles of board `B`, at about a bit an edge.
///
/// A wall is named by a tile and a direction, and is the same wall from its other side. On a board
/// that can wrap around, the edges along its seams hold walls too, and such a wall stops a step
/// across the seam. The rest of the rim leads nowhere, and holds none.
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
    /// For each of `STORED`, the tiles that have a neighbor that way on the board as it lies.
    pub(crate) const INNER: [HexSet<B>; 3] = [
        HexSet::ALL.shift(HexDirection::W),
        HexSet::ALL.shift(HexDirection::NE),
        HexSet::ALL.shift(HexDirection::NW),
    ];

    /// No wall.
    pub const EMPTY: Self = {
        let all: HexSet<B> = HexSet::ALL;
        let above: HexSet<B> = all.shift(HexDirection::NE).union(all.shift(HexDirection::NW));
        let passages: [HexSet<B>; 3] = match Seams::of::<B>() {
            Seams::All => [all; 3],
            Seams::EastWest => [all, above, above],
            Seams::None => Self::INNER,
        };
        Self { passages }
    };

    /// A wall on every edge, and along every seam.
    pub const ALL: Self = Self { passages: [HexSet::EMPTY; 3] };

    /// Walls on all six sides of each `blocked` tile. Their [`union`](Self::union) with other walls
    /// lets one search avoid both.
    #[must_use]
    pub const fn around(blocked: HexSet<B>) -> Self {
        let mut walls: Self = Self::EMPTY;
        let mut side: usize = 0;
        while side < 3 {
            let back: HexDirection = STORED[side].opposite();
            let shut: HexSet<B> = blocked.union(blocked.shift(back));
            walls.passages[side] = walls.passages[side].difference(shut);
            if const { !matches!(Seams::of::<B>(), Seams::None) } {
                // A shift does not cross a seam.
                let mut on_rim = blocked.difference(HexSet::ALL.shift(STORED[side])).iter();
                while let Some(tile) = on_rim.next() {
                    walls.insert(tile, back);
                }
            }
            side += 1;
        }
        walls
    }

    /// Whether a wall, or the rim, stops a step from `tile` in `direction`. This is the answer for
    /// a board that does not wrap: where one does, ask [`Terrain::neighbor`](crate::Terrain::neighbor).
    #[inline]
    #[must_use]
    pub const fn contains(&self, tile: Tile<B>, direction: HexDirection) -> bool {
        !self.is_open(tile.bit(), direction) || tile.neighbor(direction).is_none()
    }

    /// Puts a wall on that side of `tile`, and tells whether it is new. On a part of the rim that can be no
    /// seam, it does nothing and is false.
    #[inline]
    pub const fn insert(&mut self, tile: Tile<B>, direction: HexDirection) -> bool {
        let Some(beyond) = tile.beyond::<true>(direction) else { return false };
        let (side, bit) = Self::address(tile.bit(), direction, beyond.bit());
        take_bit(self.passages[side].words_mut(), bit)
    }

    /// Takes the wall on that side of `tile` away, and tells whether there was one.
    #[inline]
    pub const fn remove(&mut self, tile: Tile<B>, direction: HexDirection) -> bool {
        let Some(beyond) = tile.beyond::<true>(direction) else { return false };
        let (side, bit) = Self::address(tile.bit(), direction, beyond.bit());
        let was_walled: bool = !has_bit(self.passages[side].words(), bit);
        let (index, mask) = locate(bit);
        add_bits(self.passages[side].words_mut(), index, mask);
        was_walled
    }

    /// The walls of either set; the const twin of `|`.
    #[inline]
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.passages, other.passages);
        Self { passages: [a.intersection(x), b.intersection(y), c.intersection(z)] }
    }

    /// The walls of both sets; the const twin of `&`.
    #[inline]
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.passages, other.passages);
        Self { passages: [a.union(x), b.union(y), c.union(z)] }
    }

    /// The walls of this set that `other` lacks; the const twin of `-`.
    #[inline]
    #[must_use]
    pub const fn difference(self, other: Self) -> Self {
        self.intersection(other.complement())
    }

    /// The walls of exactly one of the sets; the const twin of `^`.
    #[inline]
    #[must_use]
    pub const fn symmetric_difference(self, other: Self) -> Self {
        self.union(other).difference(self.intersection(other))
    }

    /// A wall on every edge that has none, and on no other; the const twin of `!`.
    #[inline]
    #[must_use]
    pub const fn complement(self) -> Self {
        Self { passages: self.walled_sides() }
    }

    /// Whether every wall of this set is in `other`.
    #[inline]
    #[must_use]
    pub const fn is_subset(self, other: Self) -> bool {
        self.intersection(other).equals(self)
    }

    /// Whether the sets share no wall.
    #[inline]
    #[must_use]
    pub const fn is_disjoint(self, other: Self) -> bool {
        self.intersection(other).is_empty()
    }

    /// Every wall moved by `vector`. A wall is kept only if it was between two tiles and is so
    /// again: a seam belongs to the board, so any move drops its walls.
    ///
    /// ```
    /// use hex_core::{board, vector, wall_set};
    ///
    /// board!(Lane = rhombus(4, 1));
    /// let walls = wall_set!(Lane, "o | o . o | o");
    /// assert_eq!(walls.translate(vector!(1, 0)), wall_set!(Lane, "o . o | o . o"));
    /// ```
    #[must_use]
    #[doc(alias = "scroll")]
    pub const fn translate(&self, vector: HexVector) -> Self {
        if vector.q == 0 && vector.r == 0 {
            return *self;
        }
        let (mut moved, mut side) = (Self::EMPTY, 0);
        while side < 3 {
            let inner: HexSet<B> = Self::INNER[side];
            let walled: HexSet<B> = inner.difference(self.passages[side]).translate(vector);
            moved.passages[side] = moved.passages[side].difference(walled.intersection(inner));
            side += 1;
        }
        moved
    }

    /// The number of walls.
    #[must_use]
    pub const fn len(&self) -> u32 {
        self.iter().len()
    }

    /// Whether there is no wall.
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

    /// The walls, in the sort order of [`Edge`]. A wall on a seam is listed once, as the east,
    /// southwest or southeast side of a tile.
    pub const fn iter(&self) -> WallIter<B> {
        WallIter { rest: self.walled_sides(), index: 0 }
    }

    /// For each of `STORED`, the tiles with a wall that way.
    pub(crate) const fn walled_sides(&self) -> [HexSet<B>; 3] {
        let ([a, b, c], [x, y, z]) = (Self::EMPTY.passages, self.passages);
        [a.difference(x), b.difference(y), c.difference(z)]
    }

    /// Whether a step that crosses no seam meets no wall.
    #[inline]
    pub(crate) const fn is_open(&self, bit: u32, direction: HexDirection) -> bool {
        self.is_open_between(bit, direction, Bits::<B>::step(bit, direction))
    }

    /// Whether the step from `bit` in `direction`, which leads to `beyond`, meets no wall.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn is_open_between(
        &self,
        bit: u32,
        direction: HexDirection,
        beyond: u32,
    ) -> bool {
        let (side, bit) = Self::address(bit, direction, beyond);
        has_bit(self.passages[side].words(), bit)
    }

    /// Which of the three sets holds the edge between two bits, and at which of them.
    #[inline]
    const fn address(bit: u32, direction: HexDirection, beyond: u32) -> (usize, u32) {
        match direction {
            HexDirection::E => (0, bit),
            HexDirection::SW => (1, bit),
            HexDirection::SE => (2, bit),
            HexDirection::W => (0, beyond),
            HexDirection::NE => (1, beyond),
            HexDirection::NW => (2, beyond),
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

/// Edges that are neither between two tiles nor on a seam are left out.
impl<B: Board> Extend<Edge> for WallSet<B> {
    fn extend<I: IntoIterator<Item = Edge>>(&mut self, edges: I) {
        for edge in edges {
            match edge.hexes().map(Tile::new) {
                [Some(tile), _] => self.insert(tile, edge.direction()),
                [None, Some(tile)] => self.insert(tile, edge.direction().opposite()),
                [None, None] => false,
            };
        }
    }
}

/// Edges that are neither between two tiles nor on a seam are left out.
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
