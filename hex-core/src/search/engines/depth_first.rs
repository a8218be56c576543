//! Depth-first search with no recursion. Its work is that of the tiles that it visits, once one
//! array has been cleared. It names tiles by their bits.

use crate::board::{Bits, Board};
use crate::coord::{DirectionSet, HexDirection};
use crate::map::HexMap;
use crate::search::Terrain;
use crate::support::control::some;
use crate::support::list::List;

/// What the search has done, from the tile that it was on.
#[derive(Clone, Copy)]
pub(in crate::search) enum Move {
    /// It has gone on to a new tile.
    Down,
    /// It has looked at a visited tile, which has this depth, and stays.
    Across(u16),
    /// It has gone back to the tile that it came from.
    Up,
}

/// What a search keeps for each tile. It is apart so that the rest can stay in registers.
#[derive(Clone, Copy)]
#[repr(C, align(4))] // So that the depths are cleared a word at a time.
pub(in crate::search) struct Visits<B: Board> {
    /// A root has the depth 1, and a tile that has not been visited 0.
    depths: HexMap<B, u16>,
    /// For each tile on the way down from the root, the exit that was taken, lowest, and those untried.
    trail: List<DirectionSet, B::PerTile<DirectionSet>>,
}

impl<B: Board> Visits<B> {
    /// As a const, it would be a table that an AVR keeps in RAM.
    #[inline]
    pub(in crate::search) const fn new() -> Self {
        Self { depths: HexMap::filled(0), trail: List::new() }
    }
}

/// The search of one region.
pub(in crate::search) struct DepthFirst<'a, B: Board> {
    /// The tile that it is on, and that tile's depth.
    pub(in crate::search) here: u32,
    pub(in crate::search) depth: u16,
    /// The exits of `here` that are yet to be tried.
    untried: DirectionSet,
    visits: &'a mut Visits<B>,
}

impl<'a, B: Board> DepthFirst<'a, B> {
    /// Starts on the region of an open `root`, unless that has been searched.
    #[inline]
    pub(in crate::search) const fn start<const WALLS: bool, const WRAPS: bool>(
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        visits: &'a mut Visits<B>,
        root: u32,
    ) -> Option<Self> {
        let depth: &mut u16 = &mut visits.depths.as_mut_slice()[some!(Bits::<B>::index_at(root))];
        if *depth != 0 {
            return None;
        }
        *depth = 1;
        Some(Self { here: root, depth: 1, untried: terrain.exits_of(root), visits })
    }

    /// The next move in the region. Exits are tried in the order of their indices.
    #[inline]
    pub(in crate::search) const fn next<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
    ) -> Option<Move> {
        let mut rest = self.untried.iter();
        let Some(direction) = rest.next() else {
            rest = some!(self.visits.trail.pop()).iter();
            let taken: HexDirection = some!(rest.next());
            self.here = some!(Self::beyond(terrain, self.here, taken.opposite())).0;
            (self.depth, self.untried) = (self.depth - 1, rest.rest());
            return Some(Move::Up);
        };
        let (bit, index) = some!(Self::beyond(terrain, self.here, direction));
        let depth: &mut u16 = &mut self.visits.depths.as_mut_slice()[index];
        if *depth != 0 {
            self.untried = rest.rest();
            return Some(Move::Across(*depth));
        }
        (self.here, self.depth) = (bit, self.depth + 1);
        *depth = self.depth;
        self.visits.trail.push(self.untried);
        // The step back has nothing to tell.
        self.untried = terrain.exits_of(bit).without(direction.opposite());
        Some(Move::Down)
    }

    /// The bit and the index of the tile that an exit leads to.
    #[inline]
    const fn beyond<const WALLS: bool, const WRAPS: bool>(
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        bit: u32,
        exit: HexDirection,
    ) -> Option<(u32, usize)> {
        let mut next: u32 = Bits::<B>::step(bit, exit);
        if let Some(index) = Bits::<B>::index_at(next) {
            return Some((next, index));
        }
        debug_assert!(WRAPS, "an exit leaves the board only by a seam");
        next = terrain.without_walls().step(bit, exit);
        Some((next, some!(Bits::<B>::index_at(next))))
    }
}
