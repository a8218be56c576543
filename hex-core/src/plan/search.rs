//! The planner: A* over the poses in which a step can end.
//!
//! A move is some turns and then a step. Moves are tried in order of their total: what the way has
//! cost, plus the price of the steps and turns that are left at least. So the first to reach the
//! goal is cheapest. With steps at 2 and turns at 3, facing east, and the goal at (2, -1):
//!
//! ```text
//! move         paid   left                  total
//! east           2    1 step and 1 turn       7     tried first; then northeast ends it at 7
//! northeast      5    1 step and 1 turn      10
//! ```
//!
//! No cost is stored for a pose, and the queue may forget moves. When it has run out, the search
//! *recalls* them: it walks its tree of settled poses depth first, adding up their costs on the way,
//! and offers each one's moves again. That takes as long as the tree is large, but the queue then
//! holds a fixed share of the board, so it happens a bounded number of times.

use core::task::Poll;

use super::estimate::{least_price, steps_across_seams, steps_and_turns, turns};
use super::queue::{Entry, Queue, Rank};
use super::tree::Tree;
use super::{MotionCosts, Plan};
use crate::board::{Board, Tile};
use crate::coord::{HexDirection, Pose};
use crate::map::HexMap;
use crate::search::price::price;
use crate::search::sliced::phase::{Phase, search_traits};
use crate::search::{Path, Price, Terrain};
use crate::support::control::some;
use crate::support::one_or_six::{Numbers, numbers};

/// The tiles that one unit of work clears.
const CLEARED_TILES: usize = 96;
/// The same over priced ground, where it also looks for the least price.
const SURVEYED_TILES: usize = 12;
/// The `untried` of a pose whose moves have all been offered.
const ALL_TRIED: u8 = 6;

/// The prices of a cost map, if the plan is over one.
type Ground<'a> = Option<Numbers<'a>>;

/// [`Terrain::plan`] or [`Terrain::plan_over`], a bounded slice of work at a time. It is used as [`Search`](crate::Search)
/// is, and takes under eight bytes a tile.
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
pub struct PlanSearch<B: Board> {
    phase: Phase,
    recalling: bool,
    /// How many copies of the board lie across the seams of the terrain that was first polled.
    copies: u8,
    /// The facing of the pose in hand, and the index of its first direction yet to be offered.
    facing: HexDirection,
    untried: u8,
    start_facing: HexDirection,
    /// The facing to end in, if `must_face`.
    goal_facing: HexDirection,
    must_face: bool,
    /// Whether any poll was given prices.
    is_priced: bool,
    /// The indices of the tile in hand, of the start and of the goal.
    tile: u16,
    start: u16,
    goal: u16,
    cleared: u16,
    /// The least price of any step, with the ground's.
    least_step: u16,
    /// The steps of the way to the pose in hand. They count only where some are free.
    steps: u16,
    costs: MotionCosts,
    /// What the search minimizes. It differs from `costs` if steps are free.
    prices: MotionCosts,
    /// The price of the way to the pose in hand; once the goal is reached, the plan's cost.
    paid: u64,
    queue: Queue<B>,
    tree: Tree<B>,
}

impl<B: Board> PlanSearch<B> {
    /// A search with nothing to do. It is all zero, so a static one takes no flash.
    ///
    /// ```
    /// use hex_core::{PlanSearch, board};
    /// use std::sync::Mutex;
    ///
    /// board!(Floor = rectangle(32, 32));
    /// static SEARCH: Mutex<PlanSearch<Floor>> = Mutex::new(PlanSearch::new());
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn new() -> Self {
        const FREE: MotionCosts = MotionCosts { step: 0, turn: 0 };
        Self {
            phase: Phase::NoWay,
            recalling: false,
            copies: 0,
            facing: HexDirection::E,
            untried: 0,
            start_facing: HexDirection::E,
            goal_facing: HexDirection::E,
            must_face: false,
            is_priced: false,
            tile: 0,
            start: 0,
            goal: 0,
            cleared: 0,
            least_step: 0,
            steps: 0,
            costs: FREE,
            prices: FREE,
            paid: 0,
            queue: Queue::UNUSED,
            tree: Tree::EMPTY,
        }
    }

    /// Begins a search with the arguments of [`Terrain::plan`], and abandons any other.
    ///
    /// ```
    /// # use core::task::Poll;
    /// # use hex_core::{HexSet, MotionCosts, PlanSearch, Pose, Terrain, board, dir, tile};
    /// # board!(Lane = rhombus(3, 1));
    /// # let (lane, here, dock) = (Terrain::new(&HexSet::ALL), tile!(Lane, 0, 0), tile!(Lane, 2, 0));
    /// # let mut search = PlanSearch::new();
    /// search.start(Pose::new(here.hex(), dir!(NE)), dock, None, MotionCosts { step: 2, turn: 3 });
    /// assert!(search.poll(lane, 0).is_pending());
    /// ```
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
        (self.phase, self.cleared, self.recalling) = (Phase::Clearing, 0, false);
        (self.start, self.goal) = (start.index() as u16, to.index() as u16);
        (self.tile, self.facing, self.untried, self.paid) = (self.start, from.facing, 0, 0);
        (self.must_face, self.goal_facing) = match facing {
            Some(facing) => (true, facing),
            None => (false, HexDirection::E),
        };
        self.start_facing = from.facing;
        self.costs = costs;
        // Free steps could wander in loops. Pricing one turn above any path's steps finds the
        // fewest turns, and then the fewest steps.
        self.prices = match costs {
            MotionCosts { step: 0, turn: 0 } => MotionCosts { step: 1, turn: 0 },
            MotionCosts { step: 0, .. } => MotionCosts { step: 1, turn: u16::MAX },
            _ => costs,
        };
        (self.least_step, self.steps, self.is_priced) = (u16::MAX, 0, false);
        self.queue.clear();
    }

    /// Does up to `units` of work. The answer is the plan's cost, and stays until the next `start`;
    /// before the first it is `None`.
    ///
    /// ```
    /// # use core::task::Poll;
    /// # use hex_core::{HexSet, MotionCosts, PlanSearch, Pose, Terrain, board, dir, tile};
    /// # board!(Lane = rhombus(3, 1));
    /// # let (lane, here, dock) = (Terrain::new(&HexSet::ALL), tile!(Lane, 0, 0), tile!(Lane, 2, 0));
    /// # let mut search = PlanSearch::new();
    /// search.start(Pose::new(here.hex(), dir!(NE)), dock, None, MotionCosts { step: 2, turn: 3 });
    /// assert_eq!(search.poll(lane, 100), Poll::Ready(Some(7)));
    /// ```
    pub const fn poll<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        units: u32,
    ) -> Poll<Option<u64>> {
        self.work(terrain, None, units)
    }

    /// [`poll`](Self::poll), for the plan of [`Terrain::plan_over`] with these `costs`.
    ///
    /// ```
    /// # use core::task::Poll;
    /// # use hex_core::{HexMap, HexSet, MotionCosts, PlanSearch, Pose, Terrain, board, dir, tile};
    /// # board!(Lane = rhombus(3, 1));
    /// # let (lane, here, dock) = (Terrain::new(&HexSet::ALL), tile!(Lane, 0, 0), tile!(Lane, 2, 0));
    /// # let mut search = PlanSearch::new();
    /// search.start(Pose::new(here.hex(), dir!(NE)), dock, None, MotionCosts { step: 2, turn: 3 });
    /// assert_eq!(search.poll_over(lane, &HexMap::filled(10), 100), Poll::Ready(Some(27)));
    /// ```
    pub const fn poll_over<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        costs: &HexMap<B, P>,
        units: u32,
    ) -> Poll<Option<u64>> {
        // The ground's prices are in the caller's unit, so free steps cannot be priced in another.
        if !self.phase.is_over() {
            (self.prices, self.is_priced) = (self.costs, true);
        }
        self.work(terrain, Some(numbers(costs.as_slice())), units)
    }

    #[inline(always)]
    const fn work<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        ground: Ground<'_>,
        mut units: u32,
    ) -> Poll<Option<u64>> {
        while units > 0 && !self.phase.is_over() {
            units -= 1;
            match self.phase {
                Phase::Searching if self.untried < ALL_TRIED => self.offer_moves(terrain, ground),
                Phase::Searching if self.recalling => self.back_up::<WRAPS>(ground),
                Phase::Searching => self.settle(ground),
                Phase::Clearing => self.clear(terrain, ground),
                _ => self.trace(terrain, ground),
            }
        }
        self.phase.outcome(self.paid)
    }

    /// The direction in which the plan leaves one of its tiles, after turning the shorter way. It
    /// is `None` at the goal, off the path, where the step is no longer open, and until there is a plan.
    ///
    /// ```
    /// # use core::task::Poll;
    /// # use hex_core::{HexSet, MotionCosts, PlanSearch, Pose, Terrain, board, dir, tile};
    /// # board!(Lane = rhombus(3, 1));
    /// # let (lane, here, dock) = (Terrain::new(&HexSet::ALL), tile!(Lane, 0, 0), tile!(Lane, 2, 0));
    /// # let mut search = PlanSearch::new();
    /// search.start(Pose::new(here.hex(), dir!(NE)), dock, None, MotionCosts { step: 2, turn: 3 });
    /// while search.poll(lane, 1).is_pending() {}
    /// assert_eq!(search.step_from(lane, here), Some(dir!(E)));
    /// assert_eq!(search.step_from(lane, dock), None);
    /// ```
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

    /// The plan that was found.
    #[inline(always)]
    pub(super) const fn plan<const WRAPS: bool>(&self) -> Option<Plan<B>> {
        let Phase::Found = self.phase else { return None };
        let mut tile: Tile<B> = self.start_tile();
        let mut plan = Plan {
            path: Path::empty(tile),
            first_facing: self.start_facing,
            last_facing: self.start_facing,
            cost: self.paid,
        };
        while let Some(direction) = self.tree.exit(tile) {
            plan.path.push(direction);
            (tile, plan.last_facing) = (some!(tile.beyond::<WRAPS>(direction)), direction);
        }
        plan.path.is_priced = self.is_priced;
        if self.must_face {
            plan.last_facing = self.goal_facing;
        }
        Some(plan)
    }

    #[inline(always)]
    const fn ends_at(&self, tile: Tile<B>) -> bool {
        tile.index() == self.goal as usize
    }

    #[inline(always)]
    const fn start_tile(&self) -> Tile<B> {
        Tile::numbered(self.start as usize)
    }

    #[inline(always)]
    const fn clear<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        ground: Ground<'_>,
    ) {
        let first: usize = self.cleared as usize;
        let count: usize = if ground.is_some() { SURVEYED_TILES } else { CLEARED_TILES };
        let is_clear: bool = self.tree.clear(&mut self.cleared, count);
        if let Some(prices) = ground {
            let tiles = first..self.cleared as usize;
            self.least_step = least_price(terrain, prices, tiles, self.least_step);
        }
        if !is_clear {
            return;
        }
        let least_toll: u16 = if ground.is_some() { self.least_step } else { 0 };
        self.least_step = self.prices.step.saturating_add(least_toll);
        self.copies = terrain.copies();
        let may_end = terrain.may_end_at(self.start_tile(), Tile::numbered(self.goal as usize));
        self.phase = if may_end { Phase::Searching } else { Phase::NoWay };
        if self.start == self.goal {
            self.arrive();
        }
    }

    #[inline(always)]
    const fn has_free_steps(&self, ground: Ground<'_>) -> bool {
        ground.is_some() && self.least_step == 0
    }

    /// The distance to the goal, and the least price of the rest of the way.
    #[inline(always)]
    const fn estimate(&self, tile: Tile<B>, facing: HexDirection) -> (u32, u32) {
        let goal = Tile::<B>::numbered(self.goal as usize);
        let (steps, turns) = if tile.equals(goal) {
            (0, self.last_turns(facing))
        } else if self.copies > 0 {
            (steps_across_seams(tile, goal, self.copies), 0)
        } else {
            steps_and_turns(tile.hex(), facing, goal.hex())
        };
        (steps, steps * self.least_step as u32 + turns * self.prices.turn as u32)
    }

    #[inline(always)]
    const fn last_turns(&self, facing: HexDirection) -> u32 {
        if self.must_face { turns(facing, self.goal_facing) } else { 0 }
    }

    /// A bit for each direction that the pose in hand should leave by.
    ///
    /// Only the first move can gain by turning back, and without walls or prices a turn by two is no
    /// better than cutting its corner: hence `sharpest`. Nor can it gain by turning through a facing that
    /// was settled before it, but while recalling it is not known which those are.
    #[inline(always)]
    const fn worthwhile(&self, tile: Tile<B>, sharpest: u8) -> u8 {
        if self.tile == self.start {
            return u8::MAX;
        }
        let (mut directions, mut way) = (1 << self.facing as u8, 1);
        while way <= 5 {
            let (mut direction, mut turns) = (self.facing.plus(way), 0);
            while turns < sharpest
                && (self.recalling || self.tree.facing_before(tile, direction).is_none())
            {
                directions |= 1 << direction as u8;
                (direction, turns) = (direction.plus(way), turns + 1);
            }
            way += 4;
        }
        directions
    }

    /// Offers the moves from the pose in hand. While recalling, it follows one that is in the tree.
    #[inline(always)]
    const fn offer_moves<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        ground: Ground<'_>,
    ) {
        let tile = Tile::<B>::numbered(self.tile as usize);
        let turns_sharply: bool = WALLS || ground.is_some();
        let worthwhile = self.worthwhile(tile, if turns_sharply { 2 } else { 1 });
        while self.untried < ALL_TRIED {
            let direction = HexDirection::numbered(self.untried);
            self.untried += 1;
            if worthwhile >> direction as u8 & 1 == 0 {
                continue;
            }
            let Some(next) = terrain.neighbor(tile, direction) else { continue };
            let Some(toll) = toll(ground, tile.index(), direction, next.index()) else { continue };
            let paid = self.paid + move_cost(self.prices, turns(self.facing, direction), toll);
            match self.tree.facing_before(next, direction) {
                None if next.index() != self.start as usize => {
                    let (distance, left) = self.estimate(next, direction);
                    let rank: Rank = if self.has_free_steps(ground) {
                        Rank::by_length(paid + left as u64, self.steps as u32 + 1 + distance)
                    } else {
                        Rank::by_distance(paid + left as u64, distance)
                    };
                    self.queue.offer(Entry::new(rank, next, direction, self.facing));
                    // Each of these has made a unit of work long enough.
                    if WRAPS || self.queue.is_full() || (turns_sharply && self.untried >= 3) {
                        return;
                    }
                }
                Some(before) if self.recalling && before.equals(self.facing) => {
                    (self.tile, self.facing, self.untried, self.paid) =
                        (next.index() as u16, direction, 0, paid);
                    if ground.is_some() {
                        self.steps = self.steps.saturating_add(1);
                    }
                    return;
                }
                _ => {}
            }
        }
    }

    /// Takes the next move from the queue, or begins to recall those that it has forgotten.
    #[inline(always)]
    const fn settle(&mut self, ground: Ground<'_>) {
        let Some(entry) = self.queue.pop() else {
            if self.queue.has_forgotten() {
                self.queue.clear();
                (self.tile, self.facing, self.untried, self.paid) =
                    (self.start, self.start_facing, 0, 0);
                (self.recalling, self.steps) = (true, 0);
            } else {
                self.phase = Phase::NoWay;
            }
            return;
        };
        let (tile, direction, before) = entry.step();
        if self.tree.facing_before(tile, direction).is_some() {
            return;
        }
        self.tree.settle(tile, direction, before);
        (self.tile, self.facing, self.untried) = (tile.index() as u16, direction, 0);
        let (distance, left) = self.estimate(tile, direction);
        let mut total: u64 = entry.rank().total();
        if self.has_free_steps(ground) {
            (total, self.steps) = entry.rank().total_and_steps();
            self.steps = self.steps.saturating_sub(distance as u16);
        }
        self.paid = total.saturating_sub(left as u64);
        if self.tile == self.goal {
            self.arrive();
        }
    }

    #[inline(always)]
    const fn arrive(&mut self) {
        self.paid = (self.last_turns(self.facing) * self.costs.turn as u32) as u64;
        self.phase = Phase::Tracing;
    }

    /// Takes the pose before this one in hand, and returns the move between them: its direction and
    /// its turns. There is none at the start.
    const fn undo_move<const WRAPS: bool>(&mut self) -> Option<(HexDirection, u32)> {
        let (tile, direction) = (Tile::numbered(self.tile as usize), self.facing);
        let before = some!(self.tree.facing_before(tile, direction));
        (self.tile, self.facing) =
            (some!(tile.beyond::<WRAPS>(direction.opposite())).index() as u16, before);
        Some((direction, turns(before, direction)))
    }

    #[inline(always)]
    const fn back_up<const WRAPS: bool>(&mut self, ground: Ground<'_>) {
        let left: u16 = self.tile;
        if let Some((direction, turns)) = self.undo_move::<WRAPS>() {
            // The prices can have risen since the move was paid for.
            let toll: u16 = self.toll_paid(ground, direction, left);
            self.paid = self.paid.saturating_sub(move_cost(self.prices, turns, toll));
            self.untried = direction as u8 + 1;
            if ground.is_some() {
                self.steps = self.steps.saturating_sub(1);
            }
        } else {
            self.recalling = false;
        }
    }

    #[inline(always)]
    const fn trace<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        ground: Ground<'_>,
    ) {
        let mut steps = terrain.traced_steps();
        while steps > 0 {
            let left: u16 = self.tile;
            let Some((direction, turns)) = self.undo_move::<WRAPS>() else {
                self.phase = if self.tile == self.start { Phase::Found } else { Phase::NoWay };
                return;
            };
            if self.tile != self.goal {
                self.tree.set_exit(Tile::numbered(self.tile as usize), direction);
            }
            self.paid += move_cost(self.costs, turns, self.toll_paid(ground, direction, left));
            steps -= 1;
        }
    }

    /// The ground's price for a step of the tree, from the tile in hand to the one with index `to`.
    #[inline(always)]
    const fn toll_paid(&self, ground: Ground<'_>, direction: HexDirection, to: u16) -> u16 {
        match toll(ground, self.tile as usize, direction, to as usize) {
            Some(toll) => toll,
            None => 0,
        }
    }
}

search_traits!(
    PlanSearch,
    |search| search.is_priced,
    "search.start(Pose::new(here.hex(), dir!(W)), dock, None, MotionCosts { step: 2, turn: 3 });",
    "while search.poll(lane, 1).is_pending() {}"
);

#[inline(always)]
const fn move_cost(costs: MotionCosts, turns: u32, toll: u16) -> u64 {
    (costs.step as u32 + turns * costs.turn as u32 + toll as u32) as u64
}

/// What the ground adds to a step between the tiles with these indices, or `None` if it forbids it.
#[inline(always)]
const fn toll(ground: Ground<'_>, from: usize, direction: HexDirection, to: usize) -> Option<u16> {
    match ground {
        Some(prices) => price(prices, from, direction, to),
        None => Some(0),
    }
}
