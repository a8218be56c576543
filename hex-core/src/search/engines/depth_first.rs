//! Depth-first search with no recursion: each tile keeps the step that entered it, which leads back.

use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::search::Terrain;
use crate::support::control::some;

const UNVISITED: u8 = 0;
const ROOT: u8 = 7;

/// What the search has done, from the tile that it was on.
#[derive(Clone, Copy)]
pub(in crate::search) enum Move {
    /// It has gone on to a new tile.
    Down,
    /// It has looked at a tile that it has been on, and stays.
    Across,
    /// It has gone back to the tile that it came from.
    Up,
}

#[derive(Clone, Copy)]
pub(in crate::search) struct DepthFirst<B: Board> {
    here: Tile<B>,
    /// The index of the first direction from `here` that is yet to be tried.
    untried: u8,
    /// One more than the index of the step that entered each tile.
    entered: HexMap<B, u8>,
}

impl<B: Board> DepthFirst<B> {
    /// As a const, it would be a table that an AVR keeps in RAM.
    #[inline]
    pub(in crate::search) const fn new() -> Self {
        Self { here: Tile::FIRST, untried: 0, entered: HexMap::filled(UNVISITED) }
    }

    /// Starts on the region of `root`, unless that is blocked or its region has been searched.
    #[inline]
    pub(in crate::search) const fn start<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        root: Tile<B>,
    ) -> bool {
        let is_new: bool = *self.entered.at(root) == UNVISITED && terrain.is_open(root);
        if is_new {
            (self.here, self.untried) = (root, 0);
            self.entered.set(root, ROOT);
        }
        is_new
    }

    /// The next move in the region, with the tile that it is from and the one that it is to.
    #[inline]
    pub(in crate::search) const fn next<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
    ) -> Option<(Move, Tile<B>, Tile<B>)> {
        let from: Tile<B> = self.here;
        while let Some(direction) = HexDirection::from_index(self.untried as usize) {
            self.untried += 1;
            let Some(to) = terrain.neighbor(from, direction) else { continue };
            if *self.entered.at(to) != UNVISITED {
                return Some((Move::Across, from, to));
            }
            self.entered.set(to, self.untried);
            (self.here, self.untried) = (to, 0);
            return Some((Move::Down, from, to));
        }
        self.untried = *self.entered.at(from);
        let came = some!(HexDirection::from_index((self.untried as usize).wrapping_sub(1)));
        self.here = some!(from.beyond::<WRAPS>(came.opposite()));
        Some((Move::Up, from, self.here))
    }
}
