//! What a search runs on, and where one step leads.

use core::fmt;

use crate::board::{Board, CylinderBoard, Seams, Tile, Word, WrappingBoard};
use crate::set::HexSet;
use crate::set::words::has_bit;
use crate::support::array::as_slice;
use crate::walls::WallSet;

/// Open tiles, with any walls between them and any seams: the home of every search.
///
/// It is a `Copy` view. Whether it has `WALLS` and whether it `WRAPS` are part of its type, so a
/// search links no code for what is not there.
///
/// A start tile always counts as open; every other tile on the way, the goal too, must be.
///
/// ```
/// use hex_core::{HexSet, Terrain, WallSet, board, dir, tile};
///
/// board!(Floor = rectangle(20, 4));
/// let (west, east) = (tile!(Floor, 0, 0), tile!(Floor, 19, 0));
/// let open = HexSet::ALL.without(tile!(Floor, 0, 1));
/// let mut walls = WallSet::EMPTY;
/// walls.insert(west, dir!(E));
///
/// let floor = Terrain::new(&open);
/// assert_eq!(floor.steps(west, east), Some(19));
/// assert_eq!(floor.with_walls(&walls).steps(west, east), None);
/// assert_eq!(floor.with_walls(&walls).wrapping_east_west().steps(west, east), Some(1));
/// ```
#[derive(Clone, Copy)]
#[must_use = "a terrain does nothing until it is searched"]
pub struct Terrain<'a, B: Board, const WALLS: bool = false, const WRAPS: bool = false> {
    pub(super) open: &'a B::PerWord<Word>,
    walls: Option<&'a WallSet<B>>,
    pub(super) seams: Seams,
}

impl<'a, B: Board> Terrain<'a, B> {
    /// The terrain on which every tile is open. It borrows nothing, so generic code can keep it.
    ///
    /// ```
    /// use hex_core::{Board, Terrain, Tile, WallSet};
    ///
    /// fn steps<B: Board>(walls: &WallSet<B>, from: Tile<B>, to: Tile<B>) -> Option<u32> {
    ///     let maze = Terrain::OPEN.with_walls(walls);
    ///     maze.steps(from, to)
    /// }
    /// ```
    pub const OPEN: Self = Self { open: B::ALL_WORDS, walls: None, seams: Seams::None };

    /// The terrain on which these tiles are open.
    #[inline]
    pub const fn new(open: &'a HexSet<B>) -> Self {
        Self { open: &open.words, walls: None, seams: Seams::None }
    }
}

impl<'a, B: Board, const WRAPS: bool> Terrain<'a, B, false, WRAPS> {
    /// This terrain, with walls between its tiles and on its seams.
    #[inline]
    pub const fn with_walls(self, walls: &'a WallSet<B>) -> Terrain<'a, B, true, WRAPS> {
        Terrain { open: self.open, walls: Some(walls), seams: self.seams }
    }
}

impl<'a, B: Board, const WALLS: bool> Terrain<'a, B, WALLS, false> {
    /// This terrain with all its edges joined, as by [`Tile::wrapping_neighbor`]. It has no sight
    /// and no rays: those calls do not compile.
    ///
    /// ```
    /// use hex_core::{Terrain, board, route, tile};
    ///
    /// board!(World = hexagon(3));
    /// let world = Terrain::OPEN.wrapping();
    /// let path = world.path(tile!(World, 0, 3), tile!(World, -3, 0)).unwrap();
    /// assert_eq!(path.directions(), route!(SE));
    /// ```
    #[inline]
    #[doc(alias = "torus")]
    pub const fn wrapping(self) -> Terrain<'a, B, WALLS, true>
    where
        B: WrappingBoard,
    {
        Terrain { open: self.open, walls: self.walls, seams: Seams::All }
    }

    /// This terrain with its east and west sides joined, as on a map of the world. It has no sight
    /// and no rays: those calls do not compile.
    ///
    /// ```
    /// use hex_core::{Terrain, board, tile};
    ///
    /// board!(World = rectangle(20, 5));
    /// let world = Terrain::OPEN.wrapping_east_west();
    /// assert_eq!(world.steps(tile!(World, 0, 0), tile!(World, 19, 0)), Some(1));
    /// assert_eq!(world.steps(tile!(World, 0, 0), tile!(World, -2, 4)), Some(4));
    /// ```
    #[inline]
    #[doc(alias = "cylinder")]
    pub const fn wrapping_east_west(self) -> Terrain<'a, B, WALLS, true>
    where
        B: CylinderBoard,
    {
        Terrain { open: self.open, walls: self.walls, seams: Seams::EastWest }
    }
}

impl<'a, B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'a, B, WALLS, WRAPS> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn open(self) -> &'a [Word] {
        as_slice(self.open)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn walls(self) -> Option<&'a WallSet<B>> {
        if WALLS { self.walls } else { None }
    }

    #[inline]
    pub(crate) const fn is_open(self, tile: Tile<B>) -> bool {
        has_bit(self.open(), tile.bit())
    }

    /// Whether a search from `start` can end at `goal`: the start alone need not be open.
    #[inline]
    pub(crate) const fn may_end_at(self, start: Tile<B>, goal: Tile<B>) -> bool {
        start.equals(goal) || self.is_open(goal)
    }

    /// This terrain, with no wall.
    #[inline]
    pub(super) const fn without_walls(self) -> Terrain<'a, B, false, WRAPS> {
        Terrain { open: self.open, walls: None, seams: self.seams }
    }

    /// How many copies of the board its seams lead to.
    #[inline]
    pub(crate) const fn copies(self) -> u8 {
        if WRAPS { self.seams as u8 } else { 0 }
    }

    /// How many steps of a way one unit of work traces.
    #[inline]
    #[allow(clippy::unused_self, reason = "it stands for the type's parameters")]
    pub(crate) const fn traced_steps(self) -> u8 {
        if WRAPS { 3 } else { 10 }
    }
}

impl<B: Board, const WALLS: bool, const WRAPS: bool> fmt::Debug for Terrain<'_, B, WALLS, WRAPS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Terrain")
            .field("open", &HexSet::<B> { words: *self.open })
            .field("walls", &self.walls)
            .field("seams", &self.seams)
            .finish()
    }
}
