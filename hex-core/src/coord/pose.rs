//! A position with a facing.

use core::fmt;

use super::{Hex, HexDirection, HexVector};
use crate::support::control::{representable, some};
use crate::support::message::Message;
use crate::support::pad::pad_whole;

/// Where a bot stands and which way it faces.
///
/// In the bot's own frame it stands at the origin and faces east: (1, 0) is straight ahead, and
/// (1, -1) is ahead on its left.
///
/// ```
/// use hex_core::{Pose, dir, hex, vector};
///
/// let bot = Pose::new(hex!(2, 0), dir!(E)).turn_left(2).step();
/// assert_eq!(bot, Pose::new(hex!(2, -1), dir!(NW)));
/// assert_eq!(bot.to_board(vector!(3, 0)), hex!(2, -4));
/// assert_eq!(bot.to_local(hex!(2, 0)), vector!(-1, 0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    /// Where the bot stands.
    pub position: Hex,
    /// Which way it faces.
    pub facing: HexDirection,
}

impl Pose {
    /// Standing on `position` and looking toward `facing`.
    #[inline]
    #[must_use]
    pub const fn new(position: Hex, facing: HexDirection) -> Self {
        Self { position, facing }
    }

    /// One tile forward.
    ///
    /// # Panics
    /// If that tile is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    #[doc(alias = "forward")]
    pub const fn step(self) -> Self {
        representable!(self.checked_step(), "the step")
    }

    /// [`step`](Self::step), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_step(self) -> Option<Self> {
        Some(Self::new(some!(self.position.checked_neighbor(self.facing)), self.facing))
    }

    /// Turns counter-clockwise on the spot by `turns` sixths of a circle.
    #[inline]
    #[must_use]
    pub const fn turn_left(self, turns: i32) -> Self {
        Self::new(self.position, self.facing.turn_left(turns))
    }

    /// Turns clockwise on the spot by `turns` sixths of a circle.
    #[inline]
    #[must_use]
    pub const fn turn_right(self, turns: i32) -> Self {
        Self::new(self.position, self.facing.turn_right(turns))
    }

    /// The position of something at `local` in the bot's frame.
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn to_board(self, local: HexVector) -> Hex {
        representable!(self.checked_to_board(local), "the position")
    }

    /// [`to_board`](Self::to_board), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_to_board(self, local: HexVector) -> Option<Hex> {
        local.wide().rotate(self.facing).add(self.position.wide()).to_hex()
    }

    /// Where `position` is in the bot's frame.
    ///
    /// # Panics
    /// If the result is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn to_local(self, position: Hex) -> HexVector {
        representable!(self.checked_to_local(position), "the offset")
    }

    /// [`to_local`](Self::to_local), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_to_local(self, position: Hex) -> Option<HexVector> {
        let undo: HexDirection = self.direction_to_local(HexDirection::E);
        position.wide().sub(self.position.wide()).rotate(undo).to_vector()
    }

    /// The board's name for a direction in the bot's frame, such as a sensor's.
    ///
    /// ```
    /// use hex_core::{Pose, dir, hex};
    ///
    /// let bot = Pose::new(hex!(2, 0), dir!(NW));
    /// assert_eq!(bot.direction_to_board(dir!(NE)), dir!(W)); // ahead on the left
    /// ```
    #[inline]
    #[must_use]
    pub const fn direction_to_board(self, local: HexDirection) -> HexDirection {
        local.plus(self.facing as u8)
    }

    /// A direction on the board, in the bot's frame.
    #[inline]
    #[must_use]
    pub const fn direction_to_local(self, direction: HexDirection) -> HexDirection {
        direction.plus(6 - self.facing as u8)
    }

    /// The const twin of `==`.
    #[inline]
    #[must_use]
    pub const fn equals(self, other: Self) -> bool {
        self.position.equals(other.position) && self.facing.equals(other.facing)
    }
}

impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Message::<26>::new();
        text.pair(self.position.q.into(), self.position.r.into());
        pad_whole(f, text.text(" facing ").text(self.facing.name()).as_str())
    }
}
