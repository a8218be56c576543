//! Iterators over a board's tiles.

use core::marker::PhantomData;

use super::{Board, Tile};
use crate::coord::HexDirection;
use crate::support::control::some;
use crate::support::iterator::forward_iterator;

impl<B: Board> Tile<B> {
    /// Every tile of the board, in reading order.
    #[inline]
    pub const fn all() -> Tiles<B> {
        Tiles { index: 0, board: PhantomData }
    }

    /// The adjacent tiles that are on the board, from east counter-clockwise.
    #[inline]
    #[doc(alias = "in_grid_neighbors")]
    pub const fn neighbors(self) -> TileNeighbors<B> {
        TileNeighbors { center: self, direction: 0 }
    }

    /// The tiles in `direction`, up to the edge of the board. This tile is not among them.
    #[inline]
    pub const fn ray(self, direction: HexDirection) -> TileRay<B> {
        let (mut end, mut steps): (Self, usize) = (self, 0);
        while let Some(next) = end.neighbor(direction) {
            end = next;
            steps += 1;
        }
        TileRay::new(self, direction, steps)
    }
}

/// The tiles of [`Tile::all`].
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct Tiles<B: Board> {
    index: usize,
    board: PhantomData<B>,
}

impl<B: Board> Tiles<B> {
    /// The next tile; the const twin of [`Iterator::next`].
    #[inline]
    pub const fn next(&mut self) -> Option<Tile<B>> {
        let tile: Tile<B> = some!(Tile::from_index(self.index));
        self.index += 1;
        Some(tile)
    }

    /// How many tiles are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        B::LEN - self.index
    }
}

/// The tiles of [`Tile::neighbors`].
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct TileNeighbors<B: Board> {
    center: Tile<B>,
    direction: u8,
}

impl<B: Board> TileNeighbors<B> {
    /// The next tile; the const twin of [`Iterator::next`].
    #[inline]
    pub const fn next(&mut self) -> Option<Tile<B>> {
        while let Some(direction) = HexDirection::from_index(self.direction as usize) {
            self.direction += 1;
            if let Some(tile) = self.center.neighbor(direction) {
                return Some(tile);
            }
        }
        None
    }

    /// How many tiles are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        let (mut rest, mut len): (Self, usize) = (Self { ..*self }, 0);
        while rest.next().is_some() {
            len += 1;
        }
        len
    }
}

/// The tiles of a ray on a board, as from [`Tile::ray`].
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct TileRay<B: Board> {
    last: Tile<B>,
    direction: HexDirection,
    left: u16,
}

impl<B: Board> TileRay<B> {
    pub(crate) const fn new(start: Tile<B>, direction: HexDirection, steps: usize) -> Self {
        Self { last: start, direction, left: steps as u16 }
    }

    /// The next tile; the const twin of [`Iterator::next`].
    #[inline]
    pub const fn next(&mut self) -> Option<Tile<B>> {
        self.left = some!(self.left.checked_sub(1));
        self.last = some!(self.last.neighbor(self.direction));
        Some(self.last)
    }

    /// How many tiles are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        self.left as usize
    }
}

forward_iterator!(impl[B: Board] Tiles<B> => Tile<B>, exact);
forward_iterator!(impl[B: Board] TileNeighbors<B> => Tile<B>, exact);
forward_iterator!(impl[B: Board] TileRay<B> => Tile<B>, exact);
