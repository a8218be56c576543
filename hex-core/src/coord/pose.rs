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
    ///
    /// ```
    /// use hex_core::{Pose, dir, hex};
    ///
    /// let bot = Pose::new(hex!(2, 0), dir!(NW));
    /// assert_eq!(bot.to_string(), "(2, 0) facing NW");
    /// ```
    #[inline]
    #[must_use]
    pub const fn new(position: Hex, facing: HexDirection) -> Self {
        Self { position, facing }
    }

    /// One tile forward.
    ///
    /// ```
    /// use hex_core::{Pose, dir, hex};
    ///
    /// let bot = Pose::new(hex!(2, 0), dir!(NW));
    /// assert_eq!(bot.step(), Pose::new(hex!(2, -1), dir!(NW)));
    /// ```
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
    ///
    /// ```
    /// use hex_core::{Pose, dir, hex};
    ///
    /// let far = Pose::new(hex!(32767, 0), dir!(E));
    /// assert_eq!(far.checked_step(), None);
    /// assert!(far.turn_left(3).checked_step().is_some());
    /// ```
    #[inline]
    #[must_use]
    pub const fn checked_step(self) -> Option<Self> {
        Some(Self::new(some!(self.position.checked_neighbor(self.facing)), self.facing))
    }

    /// Turns counter-clockwise on the spot by `turns` sixths of a circle.
    ///
    /// ```
    /// use hex_core::{Pose, dir, hex};
    ///
    /// let bot = Pose::new(hex!(2, 0), dir!(NW));
    /// assert_eq!(bot.turn_left(1).facing, dir!(W));
    /// ```
    #[inline]
    #[must_use]
    pub const fn turn_left(self, turns: i32) -> Self {
        Self::new(self.position, self.facing.turn_left(turns))
    }

    /// Turns clockwise on the spot by `turns` sixths of a circle.
    ///
    /// ```
    /// use hex_core::{Pose, dir, hex};
    ///
    /// let bot = Pose::new(hex!(2, 0), dir!(NW));
    /// assert_eq!(bot.turn_right(2).facing, dir!(E));
    /// ```
    #[inline]
    #[must_use]
    pub const fn turn_right(self, turns: i32) -> Self {
        Self::new(self.position, self.facing.turn_right(turns))
    }

    /// The position of something at `local` in the bot's frame.
    ///
    /// ```
    /// use hex_core::{Pose, dir, hex, vector};
    ///
    /// let bot = Pose::new(hex!(2, 0), dir!(NW));
    /// assert_eq!(bot.to_board(vector!(2, 0)), hex!(2, -2)); // two tiles ahead
    /// ```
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
    ///
    /// ```
    /// use hex_core::{Pose, dir, hex, vector};
    ///
    /// let far = Pose::new(hex!(32767, 0), dir!(E));
    /// assert_eq!(far.checked_to_board(vector!(-1, 0)), Some(hex!(32766, 0)));
    /// assert_eq!(far.checked_to_board(vector!(1, 0)), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn checked_to_board(self, local: HexVector) -> Option<Hex> {
        local.wide().rotate(self.facing).add(self.position.wide()).to_hex()
    }

    /// Where `position` is in the bot's frame.
    ///
    /// ```
    /// use hex_core::{Pose, dir, hex, vector};
    ///
    /// let bot = Pose::new(hex!(2, 0), dir!(NW));
    /// assert_eq!(bot.to_local(hex!(2, 1)), vector!(-1, 0)); // just behind
    /// ```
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
    ///
    /// ```
    /// use hex_core::{Pose, dir, hex, vector};
    ///
    /// let far = Pose::new(hex!(32767, 0), dir!(E));
    /// assert_eq!(far.checked_to_local(hex!(0, 0)), Some(vector!(-32767, 0)));
    /// assert_eq!(far.checked_to_local(hex!(-2, 0)), None);
    /// ```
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
    ///
    /// ```
    /// use hex_core::{Pose, dir, hex};
    ///
    /// let bot = Pose::new(hex!(2, 0), dir!(NW));
    /// assert_eq!(bot.direction_to_local(dir!(NW)), dir!(E)); // straight ahead
    /// ```
    #[inline]
    #[must_use]
    pub const fn direction_to_local(self, direction: HexDirection) -> HexDirection {
        direction.plus(6 - self.facing as u8)
    }

    /// The const twin of `==`.
    ///
    /// ```
    /// use hex_core::{Pose, dir, hex};
    ///
    /// const BOT: Pose = Pose::new(hex!(2, 0), dir!(NW));
    /// const _: () = assert!(BOT.turn_left(6).equals(BOT));
    /// ```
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
