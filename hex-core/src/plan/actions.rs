//! A plan, and the actions that carry it out.

use crate::board::{Board, Tile};
use crate::coord::{HexDirection, Pose};
use crate::search::Path;
use crate::support::control::{representable, some};
use crate::support::iterator::forward_iterator;

/// What a bot pays to move, in any unit. Either may be zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct MotionCosts {
    /// For one tile forward.
    pub step: u16,
    /// For one sixth of a circle, either way.
    pub turn: u16,
}

/// One move of a [`Plan`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Action {
    /// One tile forward.
    Step,
    /// A sixth of a circle counter-clockwise.
    TurnLeft,
    /// A sixth of a circle clockwise.
    TurnRight,
}

impl Pose {
    /// The pose once `action` is done.
    ///
    /// ```
    /// use hex_core::{Action, Pose, dir, hex};
    ///
    /// let bot = Pose::new(hex!(2, 0), dir!(NW));
    /// assert_eq!(bot.after(Action::TurnLeft), Pose::new(hex!(2, 0), dir!(W)));
    /// ```
    ///
    /// # Panics
    /// If it is a step to a tile that is not representable.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn after(self, action: Action) -> Self {
        representable!(self.checked_after(action), "the step")
    }

    /// [`after`](Self::after), or `None` where that panics.
    #[inline]
    #[must_use]
    pub const fn checked_after(self, action: Action) -> Option<Self> {
        match action {
            Action::Step => self.checked_step(),
            Action::TurnLeft => Some(self.turn_left(1)),
            Action::TurnRight => Some(self.turn_right(1)),
        }
    }
}

/// The answer of [`Terrain::plan`](crate::Terrain::plan): a path, and the turns along it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Plan<B: Board> {
    pub(super) path: Path<B>,
    pub(crate) first_facing: HexDirection,
    pub(super) last_facing: HexDirection,
    pub(super) cost: u64,
}

impl<B: Board> Plan<B> {
    /// The tiles and directions of the plan's steps.
    #[inline]
    #[must_use]
    pub const fn path(&self) -> &Path<B> {
        &self.path
    }

    /// The steps and turns, in order. A half turn is made to the left.
    #[inline]
    pub const fn actions(&self) -> Actions<'_> {
        Actions {
            facing: self.first_facing,
            rest: self.path.directions(),
            last_facing: self.last_facing,
        }
    }

    /// The pose after each of the [`actions`](Self::actions). Where a step crosses a seam, the pose
    /// comes back in on the other side of the board.
    #[inline]
    pub const fn poses(&self) -> Poses<'_, B> {
        Poses { tile: self.path.start(), actions: self.actions() }
    }

    /// What the steps and turns cost together, with the prices of any ground that it was planned over.
    #[inline]
    #[must_use]
    pub const fn cost(&self) -> u64 {
        self.cost
    }
}

/// The moves of [`Plan::actions`].
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct Actions<'a> {
    facing: HexDirection,
    rest: &'a [HexDirection],
    last_facing: HexDirection,
}

impl Actions<'_> {
    /// The next action; the const twin of [`Iterator::next`].
    #[inline]
    pub const fn next(&mut self) -> Option<Action> {
        let wanted: HexDirection =
            if let [next, ..] = self.rest { *next } else { self.last_facing };
        match (self.facing.turns_to(wanted), self.rest) {
            (0, []) => None,
            (0, [_, rest @ ..]) => {
                self.rest = rest;
                Some(Action::Step)
            }
            (1.., _) => {
                self.facing = self.facing.turn_left(1);
                Some(Action::TurnLeft)
            }
            _ => {
                self.facing = self.facing.turn_right(1);
                Some(Action::TurnRight)
            }
        }
    }

    /// How many actions are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> u32 {
        let (mut rest, mut len): (Self, u32) = (Self { ..*self }, 0);
        while rest.next().is_some() {
            len += 1;
        }
        len
    }
}

forward_iterator!(impl[] Actions<'_> => Action);

/// The poses of [`Plan::poses`].
///
/// ```
/// use hex_core::{HexSet, MotionCosts, Pose, Terrain, board, dir, hex, tile};
///
/// board!(World = rhombus(6, 1));
/// let (world, bot) = (Terrain::new(&HexSet::ALL).wrapping_east_west(), Pose::new(hex!(5, 0), dir!(NE)));
/// let plan = world.plan(bot, tile!(World, 0, 0), None, MotionCosts { step: 2, turn: 3 }).unwrap();
/// assert!(plan.poses().eq([Pose::new(hex!(5, 0), dir!(E)), Pose::new(hex!(0, 0), dir!(E))]));
/// ```
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct Poses<'a, B: Board> {
    tile: Tile<B>,
    actions: Actions<'a>,
}

impl<B: Board> Poses<'_, B> {
    /// The next pose; the const twin of [`Iterator::next`].
    #[inline]
    pub const fn next(&mut self) -> Option<Pose> {
        if let Action::Step = some!(self.actions.next()) {
            self.tile = some!(self.tile.beyond::<true>(self.actions.facing));
        }
        Some(Pose::new(self.tile.hex(), self.actions.facing))
    }

    /// How many poses are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> u32 {
        self.actions.len()
    }
}

forward_iterator!(impl[B: Board] Poses<'_, B> => Pose);
