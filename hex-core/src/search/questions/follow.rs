//! Checking a route against a board and its obstacles.

use core::fmt;

use crate::board::{Board, Tile};
use crate::coord::{Hex, HexDirection};
use crate::search::Terrain;
use crate::support::message::{ErrorMessage, Message};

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
    /// Whether the board is flat-top, so that the message names the direction as its route does.
    pub(crate) flat: bool,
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
            .text(if self.flat { self.direction.flat_name() } else { self.direction.name() })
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

impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// Where `route` leads from `start`. In a const, it checks the route at compile time.
    ///
    /// ```compile_fail,E0080
    /// use hex_core::{HexSet, Terrain, Tile, board, route, tile};
    ///
    /// board!(Small = hexagon(1));
    /// // step 2 of the route, E from (1, 0), leaves the board
    /// const END: Tile<Small> = Terrain::new(&HexSet::ALL).follow(tile!(Small, 0, 0), &route!(E * 2));
    /// ```
    ///
    /// # Panics
    /// If a step leaves the board, hits a wall or enters a blocked tile, with a message that names
    /// the step.
    #[must_use]
    #[track_caller]
    pub const fn follow(self, start: Tile<B>, route: &[HexDirection]) -> Tile<B> {
        match self.try_follow(start, route) {
            Ok(tile) => tile,
            Err(error) => error.message().panic(),
        }
    }

    /// [`follow`](Self::follow), without the panic.
    ///
    /// ```
    /// use hex_core::{HexSet, Obstacle, Terrain, board, route, tile};
    ///
    /// board!(Small = hexagon(1));
    /// let error = Terrain::new(&HexSet::ALL).try_follow(tile!(Small, 0, 0), &route!(E * 2));
    /// assert!(error.is_err_and(|error| (error.index, error.obstacle) == (1, Obstacle::Rim)));
    /// ```
    ///
    /// # Errors
    /// If a step leaves the board, hits a wall or enters a blocked tile.
    pub const fn try_follow(
        self,
        start: Tile<B>,
        route: &[HexDirection],
    ) -> Result<Tile<B>, RouteError> {
        let (mut tile, mut index) = (start, 0);
        while index < route.len() {
            let direction = route[index];
            let obstacle = match Tile::at_bit(self.step(tile.bit(), direction)) {
                Some(next) if self.may_end_at(start, next) => {
                    (tile, index) = (next, index + 1);
                    continue;
                }
                Some(_) => Obstacle::BlockedTile,
                None => match Tile::<B>::at_bit(self.without_walls().step(tile.bit(), direction)) {
                    Some(_) => Obstacle::Wall,
                    None => Obstacle::Rim,
                },
            };
            let (from, flat) = (tile.hex(), B::SHAPE.flat);
            return Err(RouteError { index, from, direction, obstacle, flat });
        }
        Ok(tile)
    }
}
