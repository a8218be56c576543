//! Why a route cannot be followed.

use core::fmt;

use crate::coord::{Hex, HexDirection};
use crate::support::message::{ErrorMessage, Message};

/// Where and why a route cannot be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Obstacle {
    /// The step leaves the board.
    Rim,
    /// The tile that it enters is not open.
    BlockedTile,
    /// It crosses a wall.
    Wall,
    /// Its price is `None`.
    Forbidden,
    /// It crosses a seam, which no straight leg can follow.
    Seam,
}

impl RouteError {
    pub(in crate::search) const fn message(&self) -> ErrorMessage {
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
            Obstacle::Forbidden => ", is forbidden by the prices",
            Obstacle::Seam => ", crosses a seam",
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
