//! Plans in one call.

use super::moves::Ground;
use super::{MotionCosts, Plan, PlanSearch};
use crate::board::{Board, Tile};
use crate::coord::{HexDirection, Pose};
use crate::map::HexMap;
use crate::search::engines::guide::Guide;
use crate::search::price::Prices;
use crate::search::{Price, Terrain};
use crate::support::in_place::{Filled, Room, in_place};

impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// The cheapest steps and turns from `from` to `to`, ending in `facing` if one is given. It is
    /// `None` if there is no way, as when `from` is off the board. [`PlanSearch`] finds the same
    /// plan in slices.
    ///
    /// Which of several equally cheap plans it gives is not specified, but is the same on every
    /// target.
    ///
    /// ```
    /// use hex_core::{Action, HexSet, MotionCosts, Pose, Terrain, board, dir, hex, tile};
    ///
    /// board!(Arena = hexagon(8));
    /// let (bot, costs) = (Pose::new(hex!(0, 0), dir!(E)), MotionCosts { step: 2, turn: 3 });
    /// let plan = Terrain::new(&HexSet::ALL).plan(bot, tile!(Arena, 2, -1), None, costs).unwrap();
    /// assert!(plan.actions().eq([Action::Step, Action::TurnLeft, Action::Step]));
    /// assert_eq!(plan.cost(), 7);
    /// ```
    #[must_use]
    #[doc(alias = "a_star", alias = "astar", alias = "pathfinding")]
    pub const fn plan(
        self,
        from: Pose,
        to: Tile<B>,
        facing: Option<HexDirection>,
        costs: MotionCosts,
    ) -> Option<Plan<B>> {
        in_place!(|room| self.plan_in(from, to, facing, costs, room))
    }

    #[inline(never)]
    const fn plan_in(
        self,
        from: Pose,
        to: Tile<B>,
        facing: Option<HexDirection>,
        costs: MotionCosts,
        room: Room<'_, Option<Plan<B>>>,
    ) -> Filled<'_, Option<Plan<B>>> {
        let mut search: PlanSearch<B> = PlanSearch::new();
        search.start(from, to, facing, costs);
        while search.poll(self, u32::MAX).is_pending() {}
        search.write_plan::<WRAPS>(room)
    }

    /// [`plan`](Self::plan), over ground that has prices. A step costs `motion.step` and its
    /// [`Price`] in `costs`, and a turn costs `motion.turn`. [`PlanSearch::poll_over`] finds a plan
    /// of the same cost in slices.
    ///
    /// ```
    /// use hex_core::{HexMap, HexSet, MotionCosts, Pose, Terrain, board, dir, hex, tile};
    ///
    /// board!(Yard = hexagon(2));
    /// let mut mud = HexMap::filled(1);
    /// mud[tile!(Yard, 1, 0)] = 6;
    /// let (bot, motion) = (Pose::new(hex!(0, 0), dir!(E)), MotionCosts { step: 0, turn: 1 });
    ///
    /// // Three steps and three turns go around the mud. Straight through would cost 7.
    /// let plan = Terrain::new(&HexSet::ALL).plan_over(bot, tile!(Yard, 2, 0), None, motion, &mud).unwrap();
    /// assert_eq!((plan.path().len(), plan.cost()), (3, 6));
    /// ```
    #[must_use]
    #[doc(alias = "a_star", alias = "astar", alias = "pathfinding")]
    pub const fn plan_over<P: Price>(
        self,
        from: Pose,
        to: Tile<B>,
        facing: Option<HexDirection>,
        motion: MotionCosts,
        costs: &HexMap<B, P>,
    ) -> Option<Plan<B>> {
        let Some(start) = Tile::new(from.position) else { return None };
        if !self.may_end_at(start, to) {
            return None;
        }
        let mut guide: Guide<B> = Guide::blank();
        guide.survey(self, costs, [start, to], motion.step, 6 * motion.turn as u32);
        in_place!(|room| self.plan_over_in((from, to, facing, motion), costs, &guide, room))
    }

    #[inline(never)]
    const fn plan_over_in<'a, P: Price>(
        self,
        (from, to, facing, motion): (Pose, Tile<B>, Option<HexDirection>, MotionCosts),
        costs: &HexMap<B, P>,
        guide: &Guide<B>,
        room: Room<'a, Option<Plan<B>>>,
    ) -> Filled<'a, Option<Plan<B>>> {
        let ground: Ground<'_, B> = Ground { prices: Some(Prices::of(costs)), guide: Some(guide) };
        let mut search: PlanSearch<B> = PlanSearch::new();
        search.start(from, to, facing, motion);
        while search.work(self, ground, u32::MAX).is_pending() {}
        search.write_plan::<WRAPS>(room)
    }
}
