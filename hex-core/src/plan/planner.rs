//! The planner's entry points, on open tiles and between walls.

use super::goal::Goal;
use super::search::Search;
use super::tree::{State, Tree};
use super::{MotionCosts, Plan};
use crate::board::{Board, Tile};
use crate::coord::{HexDirection, Pose};
use crate::map::HexMap;
use crate::search::Terrain;
use crate::set::HexSet;
use crate::support::control::some;
use crate::walls::WallSet;

impl<B: Board> Terrain<'_, B> {
    #[inline(always)]
    const fn plan(
        self,
        from: Pose,
        to: Tile<B>,
        facing: Option<HexDirection>,
        costs: MotionCosts,
    ) -> Option<Plan<B>> {
        let start: Tile<B> = some!(Tile::new(from.position));
        if !self.may_end_at(start, to) {
            return None;
        }
        // Free steps could wander in loops. Pricing one turn above any path's steps finds the
        // fewest turns, and then the fewest steps.
        let prices: MotionCosts = match costs {
            MotionCosts { step: 0, turn: 0 } => MotionCosts { step: 1, turn: 0 },
            MotionCosts { step: 0, .. } => MotionCosts { step: 1, turn: u16::MAX },
            _ => costs,
        };
        let mut tree: Tree<B> =
            Tree { arrivals: HexMap::filled(0), root: State::new(start, from.facing) };
        let reached: Option<State> = Search::run(self, Goal::new(to, facing), prices, &mut tree);
        tree.plan(reached, costs)
    }
}

impl<B: Board> WallSet<B> {
    /// [`HexSet::plan`], around walls.
    #[must_use]
    pub const fn plan(
        &self,
        from: Pose,
        to: Tile<B>,
        facing: Option<HexDirection>,
        costs: MotionCosts,
    ) -> Option<Plan<B>> {
        self.terrain().plan(from, to, facing, costs)
    }
}

impl<B: Board> HexSet<B> {
    /// The cheapest steps and turns from `from` to `to` over these tiles, ending in `facing` if one
    /// is given. It is `None` if there is no way, as when `from` is off the board.
    ///
    /// Which of several equally cheap plans it gives is not specified, but is the same on every
    /// target.
    ///
    /// ```
    /// use hex_core::{Action, HexSet, MotionCosts, Pose, board, dir, hex, tile};
    ///
    /// board!(Arena = hexagon(8));
    /// let (bot, costs) = (Pose::new(hex!(0, 0), dir!(E)), MotionCosts { step: 2, turn: 3 });
    /// let plan = HexSet::ALL.plan(bot, tile!(Arena, 2, -1), None, costs).unwrap();
    /// assert!(plan.actions().eq([Action::Step, Action::TurnLeft, Action::Step]));
    /// assert_eq!(plan.cost(), 7);
    /// ```
    #[must_use]
    pub const fn plan(
        &self,
        from: Pose,
        to: Tile<B>,
        facing: Option<HexDirection>,
        costs: MotionCosts,
    ) -> Option<Plan<B>> {
        self.terrain().plan(from, to, facing, costs)
    }
}
