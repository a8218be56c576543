//! The planner's state, and the units of work that its search is cut into.

use core::task::Poll;

use super::estimate::least_price;
use super::moves::{Ground, Hand, Move};
use super::queue::Queue;
use super::tree::Tree;
use super::{MotionCosts, Plan};
use crate::board::{Board, Tile};
use crate::coord::{HexDirection, Pose};
use crate::map::HexMap;
use crate::search::price::Prices;
use crate::search::sliced::phase::{Phase, search_traits};
use crate::search::{Path, Price, Terrain};
use crate::support::control::some;
use crate::support::in_place::{Filled, Room};

/// The tiles that one unit of work clears.
const CLEARED_TILES: usize = 96;
/// The same over priced ground, where it also looks for the least price.
const SURVEYED_TILES: usize = 12;

/// [`Terrain::plan`] or [`Terrain::plan_over`], a bounded slice of work at a time. It is used as [`Search`](crate::Search)
/// is, and takes about eight bytes a tile on a wide rectangle, and nine or ten on a hexagon.
///
/// ```
/// use core::task::Poll;
/// use hex_core::{HexSet, MotionCosts, PlanSearch, Pose, Terrain, board, dir, tile};
///
/// board!(Floor = rectangle(32, 32));
/// let floor = Terrain::new(&HexSet::ALL);
/// let (here, dock) = (tile!(Floor, 0, 0), tile!(Floor, 0, 9));
///
/// let mut search: PlanSearch<Floor> = PlanSearch::new();
/// search.start(Pose::new(here.hex(), dir!(E)), dock, None, MotionCosts { step: 2, turn: 3 });
/// while search.poll(floor, 1).is_pending() {}
/// assert_eq!(search.poll(floor, 0), Poll::Ready(Some(21)));
///
/// // One turn to the right, and then ahead.
/// assert_eq!(dir!(E).turns_to(search.step_from(floor, here).unwrap()), -1);
/// ```
#[derive(Clone)]
#[repr(C)] // The small fields come first, where a Cortex-M0 reaches them in one instruction.
#[doc(alias = "a_star", alias = "astar", alias = "pathfinding")]
pub struct PlanSearch<B: Board> {
    pub(super) hand: Hand,
    pub(super) phase: Phase,
    /// Whether the search is walking its tree, to offer again the moves that the queue forgot.
    pub(super) is_recalling: bool,
    /// Whether any poll was given prices.
    pub(super) is_priced: bool,
    /// How many copies of the board lie across the seams of the terrain on which clearing ended.
    pub(super) copies: u8,
    pub(super) start_facing: HexDirection,
    /// The facing to end in, if `must_face`. As an `Option`, it would not start as zero.
    pub(super) goal_facing: HexDirection,
    pub(super) must_face: bool,
    /// The indices of the start and of the goal.
    pub(super) start: u16,
    pub(super) goal: u16,
    /// How many tiles of the tree have been cleared.
    cleared: u16,
    /// The least that a step weighs with its toll, on any open tile that has been cleared.
    pub(super) least_step: u16,
    /// What the caller pays.
    costs: MotionCosts,
    /// What the search minimizes. It differs from `costs` only for free steps on plain ground.
    pub(super) weights: MotionCosts,
    pub(super) queue: Queue<B>,
    pub(super) tree: Tree<B>,
    /// What the caller pays from the pose in hand to the goal, once that has been reached.
    cost: u64,
}

impl<B: Board> PlanSearch<B> {
    /// A search with nothing to do. It is all zero, so a static one takes no flash.
    #[inline]
    #[must_use]
    pub const fn new() -> Self {
        const FREE: MotionCosts = MotionCosts { step: 0, turn: 0 };
        Self {
            hand: Hand::at(0, HexDirection::E),
            phase: Phase::NoWay,
            is_recalling: false,
            is_priced: false,
            copies: 0,
            start_facing: HexDirection::E,
            goal_facing: HexDirection::E,
            must_face: false,
            start: 0,
            goal: 0,
            cleared: 0,
            least_step: 0,
            costs: FREE,
            weights: FREE,
            queue: Queue::UNUSED,
            tree: Tree::EMPTY,
            cost: 0,
        }
    }

    /// Begins a search with the arguments of [`Terrain::plan`], and abandons any other.
    #[inline]
    pub const fn start(
        &mut self,
        from: Pose,
        to: Tile<B>,
        facing: Option<HexDirection>,
        costs: MotionCosts,
    ) {
        self.phase = Phase::NoWay;
        let Some(start) = Tile::<B>::new(from.position) else { return };
        (self.phase, self.is_recalling, self.is_priced) = (Phase::Clearing, false, false);
        (self.cleared, self.least_step) = (0, u16::MAX);
        (self.start, self.start_facing) = (start.index() as u16, from.facing);
        self.hand = Hand::at(self.start, from.facing);
        self.goal = to.index() as u16;
        (self.must_face, self.goal_facing) = match facing {
            Some(facing) => (true, facing),
            None => (false, HexDirection::E),
        };
        self.costs = costs;
        // Free steps could wander in loops. Pricing one turn above any path's steps finds the
        // fewest turns, and then the fewest steps.
        self.weights = match costs {
            MotionCosts { step: 0, turn: 0 } => MotionCosts { step: 1, turn: 0 },
            MotionCosts { step: 0, .. } => MotionCosts { step: 1, turn: u16::MAX },
            _ => costs,
        };
        self.queue.restart();
    }

    /// Does up to `units` of work. The answer is the plan's cost, and stays until the next `start`;
    /// before the first it is `None`.
    pub const fn poll<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        units: u32,
    ) -> Poll<Option<u64>> {
        self.work(terrain, Ground::PLAIN, units)
    }

    /// [`poll`](Self::poll), for a plan over these `costs`. It is as cheap as that of
    /// [`Terrain::plan_over`], but may be another, and takes more work to find.
    pub const fn poll_over<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        costs: &HexMap<B, P>,
        units: u32,
    ) -> Poll<Option<u64>> {
        self.work(terrain, Ground { prices: Some(Prices::of(costs)), guide: None }, units)
    }

    /// The direction in which the plan leaves one of its tiles, after turning the shorter way. It
    /// is `None` at the goal, off the path, where the step is no longer open, and until there is a plan.
    #[must_use]
    pub const fn step_from<const WALLS: bool, const WRAPS: bool>(
        &self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        here: Tile<B>,
    ) -> Option<HexDirection> {
        let Phase::Found = self.phase else { return None };
        let direction = some!(self.tree.exit(here));
        some!(terrain.neighbor(here, direction));
        Some(direction)
    }

    /// Puts the plan that was found in `room`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn write_plan<'a, const WRAPS: bool>(
        &self,
        room: Room<'a, Option<Plan<B>>>,
    ) -> Filled<'a, Option<Plan<B>>> {
        let Phase::Found = self.phase else { return room.fill(None) };
        let mut tile: Tile<B> = Tile::<B>::stored(self.start);
        let filled = room.fill(Some(Plan {
            path: Path::empty(tile),
            first_facing: self.start_facing,
            last_facing: self.start_facing,
            cost: self.cost,
        }));
        if let Some(plan) = filled.0 {
            while let Some(direction) = self.tree.exit(tile) {
                let Some(next) = tile.beyond::<WRAPS>(direction) else { break };
                plan.path.push(direction);
                (tile, plan.last_facing) = (next, direction);
            }
            debug_assert!(self.ends_at(tile), "the exits lead to the goal");
            plan.path.is_priced = self.is_priced;
            if self.must_face {
                plan.last_facing = self.goal_facing;
            }
        }
        filled
    }

    #[inline]
    const fn ends_at(&self, tile: Tile<B>) -> bool {
        tile.index() == self.goal as usize
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn work<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        ground: Ground<'_, B>,
        mut units: u32,
    ) -> Poll<Option<u64>> {
        // The ground's prices are in the caller's unit, so steps cannot be weighed in another.
        if ground.prices.is_some() && !self.phase.is_over() {
            (self.weights, self.is_priced) = (self.costs, true);
        }
        while units > 0 && !self.phase.is_over() {
            units -= 1;
            match self.phase {
                Phase::Searching if self.hand.has_untried() => self.try_moves(terrain, ground),
                Phase::Searching if self.is_recalling => self.back_up::<WRAPS>(ground),
                Phase::Searching => self.settle_next(ground),
                Phase::Clearing => self.clear(terrain, ground),
                _ => self.trace(terrain, ground),
            }
        }
        self.phase.outcome(self.cost)
    }

    /// Clears some of the last search's tree. After the last tile, the search begins.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn clear<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        ground: Ground<'_, B>,
    ) {
        let first: usize = self.cleared as usize;
        let count: usize = if ground.prices.is_some() { SURVEYED_TILES } else { CLEARED_TILES };
        let is_clear: bool = self.tree.clear(&mut self.cleared, count);
        self.least_step = match ground.prices {
            Some(prices) => {
                let toll: u16 = least_price(terrain, prices, first..self.cleared as usize);
                let step: u16 = self.weights.step.saturating_add(toll);
                if step < self.least_step { step } else { self.least_step }
            }
            None => self.weights.step,
        };
        if !is_clear {
            return;
        }
        self.copies = terrain.copies();
        let (start, goal) = (Tile::<B>::stored(self.start), Tile::<B>::stored(self.goal));
        self.phase = if terrain.may_end_at(start, goal) { Phase::Searching } else { Phase::NoWay };
        if self.start == self.goal {
            self.arrive();
        }
    }

    /// Tries as many of the moves from the pose in hand as one unit of work has time for.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn try_moves<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        ground: Ground<'_, B>,
    ) {
        let turns_sharply: bool = WALLS || ground.prices.is_some();
        let worthwhile: u8 = self.worthwhile(turns_sharply);
        while let Some(next) = self.next_move(terrain, ground, worthwhile) {
            if self.is_new(next) {
                self.offer::<WRAPS>(ground, next);
                // An offer is slow across seams or into a full queue, and sharp turns make many.
                if WRAPS || self.queue.is_full() || (turns_sharply && self.hand.untried >= 3) {
                    return;
                }
            } else if self.is_recalling && self.is_branch(next) {
                return self.go_down(ground, next);
            }
        }
    }

    /// Takes in hand the pose that the most promising move leads to, if it is not settled yet.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn settle_next(&mut self, ground: Ground<'_, B>) {
        match self.queue.pop() {
            Some(entry) => {
                if self.settle(ground, entry) && self.hand.tile == self.goal {
                    self.arrive();
                }
            }
            None if self.queue.has_forgotten() => self.begin_recall(),
            None => self.phase = Phase::NoWay,
        }
    }

    #[inline]
    const fn arrive(&mut self) {
        self.cost = (self.last_turns(self.hand.facing) * self.costs.turn as u32) as u64;
        self.phase = Phase::Tracing;
    }

    /// Goes some steps back from the goal, and leaves each tile its exit.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn trace<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        ground: Ground<'_, B>,
    ) {
        let mut steps: u8 = terrain.traced_steps();
        while steps > 0 {
            let Some(undone @ Move { direction, .. }) = self.undo_move::<WRAPS>(ground) else {
                self.phase = if self.hand.tile == self.start { Phase::Found } else { Phase::NoWay };
                return;
            };
            if self.hand.tile != self.goal {
                self.tree.set_exit(Tile::<B>::stored(self.hand.tile), direction);
            }
            self.cost += self.hand.price(undone, self.costs);
            steps -= 1;
        }
    }
}

search_traits!(PlanSearch, |search| search.is_priced);
