//! Checking a route against a board and its obstacles.

use core::fmt;

use super::terrain::Terrain;
use crate::board::{Board, Tile};
use crate::coord::{Hex, HexDirection};
use crate::set::HexSet;
use crate::support::message::{ErrorMessage, Message};
use crate::walls::WallSet;

/// Where and why a route cannot be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RouteError {
    /// The index in the route of the step that fails. The message counts steps from 1.
    pub index: usize,
    /// Where that step starts.
    pub from: Hex,
    /// Which way it goes.
    pub direction: HexDirection,
    /// What stops it.
    pub obstacle: Obstacle,
}

/// What stops a step of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// The step leaves the board.
    Rim,
    /// The tile that it enters is not open.
    BlockedTile,
    /// It crosses a wall.
    Wall,
}

impl RouteError {
    const fn message(&self) -> ErrorMessage {
        let mut message: ErrorMessage = Message::new();
        message.text("step ").number(self.index as i64 + 1).text(" of the route, ");
        message
            .text(self.direction.name())
            .text(" from ")
            .pair(self.from.q as i64, self.from.r as i64);
        message.text(match self.obstacle {
            Obstacle::Rim => ", leaves the board",
            Obstacle::BlockedTile => ", enters a blocked tile",
            Obstacle::Wall => ", hits a wall",
        });
        message
    }
}

impl fmt::Display for RouteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().as_str())
    }
}

impl core::error::Error for RouteError {}

impl<B: Board> Terrain<'_, B> {
    #[inline(always)]
    const fn follow(self, start: Tile<B>, route: &[HexDirection]) -> Result<Tile<B>, RouteError> {
        let (mut tile, mut index): (Tile<B>, usize) = (start, 0);
        while index < route.len() {
            let direction: HexDirection = route[index];
            let obstacle: Obstacle = match tile.neighbor(direction) {
                None => Obstacle::Rim,
                Some(_) if !self.can_leave(tile.bit(), direction) => Obstacle::Wall,
                Some(next) if !self.may_end_at(start, next) => Obstacle::BlockedTile,
                Some(next) => {
                    tile = next;
                    index += 1;
                    continue;
                }
            };
            return Err(RouteError { index, from: tile.hex(), direction, obstacle });
        }
        Ok(tile)
    }
}

#[track_caller]
const fn arrive<B: Board>(outcome: Result<Tile<B>, RouteError>) -> Tile<B> {
    match outcome {
        Ok(tile) => tile,
        Err(error) => error.message().panic(),
    }
}

impl<B: Board> HexSet<B> {
    /// Where `route` leads from `start` over these tiles. In a const, it checks the route at
    /// compile time.
    ///
    /// ```compile_fail,E0080
    /// use hex_core::{HexSet, Tile, board, route, tile};
    ///
    /// board!(Small = hexagon(1));
    /// // step 2 of the route, E from (1, 0), leaves the board
    /// const END: Tile<Small> = HexSet::ALL.follow(tile!(Small, 0, 0), &route!(E * 2));
    /// ```
    ///
    /// # Panics
    /// If a step leaves the board or enters a blocked tile, with a message that names the step.
    #[must_use]
    #[track_caller]
    pub const fn follow(&self, start: Tile<B>, route: &[HexDirection]) -> Tile<B> {
        arrive(self.try_follow(start, route))
    }

    /// [`follow`](Self::follow), without the panic.
    ///
    /// # Errors
    /// If a step leaves the board or enters a blocked tile.
    pub const fn try_follow(
        &self,
        start: Tile<B>,
        route: &[HexDirection],
    ) -> Result<Tile<B>, RouteError> {
        self.terrain().follow(start, route)
    }
}

impl<B: Board> WallSet<B> {
    /// [`HexSet::follow`], between walls.
    ///
    /// # Panics
    /// If a step leaves the board or hits a wall, with a message that names the step.
    #[must_use]
    #[track_caller]
    pub const fn follow(&self, start: Tile<B>, route: &[HexDirection]) -> Tile<B> {
        arrive(self.try_follow(start, route))
    }

    /// [`follow`](Self::follow), without the panic.
    ///
    /// # Errors
    /// If a step leaves the board or hits a wall.
    pub const fn try_follow(
        &self,
        start: Tile<B>,
        route: &[HexDirection],
    ) -> Result<Tile<B>, RouteError> {
        self.terrain().follow(start, route)
    }
}
