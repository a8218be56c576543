//! Dijkstra's algorithm over poses, with no heap and no cost stored for each pose.
//!
//! There are only two prices, so poses come due for a step in the order in which they were
//! reached, and likewise for a turn. Two cursors read one log of reached poses, and whichever is
//! due first goes next. A run of entries that cost the same is a level. The latest levels' costs
//! are kept; an older one is worked out by walking back to the start.

use super::log::Log;
use super::tree::{BY_LEFT, BY_RIGHT, BY_STEP, State, Tree};
use super::{MotionCosts, Plan};
use crate::board::{Bits, Board, Tile};
use crate::coord::{HexDirection, Pose};
use crate::map::HexMap;
use crate::search::Terrain;
use crate::set::HexSet;
use crate::set::words::has_bit;
use crate::support::array::{as_mut_slice, as_slice, filled};
use crate::support::control::some;
use crate::walls::WallSet;

/// A reader of the log, which pays one price to leave each pose.
struct Cursor {
    position: u32,
    /// The level that it is on: where that starts, its number, and its place in `recent_costs`.
    level_start: u32,
    level: u32,
    slot: usize,
    price: u32,
    /// The cost of what this level leads to. Costs wrap; those in play differ by 65,535 at most.
    due: u32,
}

impl Cursor {
    const fn new(price: u16) -> Self {
        Self {
            position: 0,
            level_start: 0,
            level: 0,
            slot: 0,
            price: price as u32,
            due: price as u32,
        }
    }
}

/// The poses that end a search.
#[derive(Clone, Copy)]
struct Goal {
    state: State,
    /// The bits of a state that matter.
    mask: u32,
}

struct Search<'a, B: Board> {
    terrain: Terrain<'a, B>,
    goal: Goal,
    costs: MotionCosts,
    tree: &'a mut Tree<B>,
    /// An entry is a state, then a bit that is set if it starts a level.
    log: Log<B>,
    /// A ring of the latest levels' costs.
    recent_costs: B::PerWord<u32>,
    latest_slot: usize,
    latest_level: u32,
    latest_cost: u32,
}

impl<B: Board> Search<'_, B> {
    /// Grows `tree` until it holds a goal pose. Not inlined, so that the log is off the stack
    /// before the plan is built.
    #[inline(never)]
    const fn run(
        terrain: Terrain<'_, B>,
        goal: Goal,
        costs: MotionCosts,
        tree: &mut Tree<B>,
    ) -> Option<State> {
        let root: State = tree.root;
        let mut search: Search<'_, B> = Search {
            terrain,
            goal,
            costs,
            tree,
            log: Log::EMPTY,
            recent_costs: filled(0),
            latest_slot: 0,
            latest_level: 0,
            latest_cost: 0,
        };
        let (mut stepping, mut turning) = (Cursor::new(costs.step), Cursor::new(costs.turn));
        let mut found: Option<State> = search.reach(root, BY_STEP, 0);
        while found.is_none() {
            found = match (search.prepare(&mut stepping), search.prepare(&mut turning)) {
                (false, false) => break,
                (true, true) if stepping.due.wrapping_sub(turning.due) as i32 > 0 => {
                    search.read_level::<false>(&mut turning)
                }
                (false, true) => search.read_level::<false>(&mut turning),
                (true, _) => search.read_level::<true>(&mut stepping),
            };
        }
        found
    }

    const fn next_slot(slot: usize) -> usize {
        if slot < Bits::<B>::WORDS - 1 { slot + 1 } else { 0 }
    }

    /// Whether `cursor` has an entry to read. If that starts a level, it learns when it is due.
    const fn prepare(&self, cursor: &mut Cursor) -> bool {
        if cursor.position == self.log.end {
            return false;
        }
        let entry: u32 = self.log.read(cursor.position);
        if entry & 1 != 0 && cursor.position != cursor.level_start {
            cursor.level_start = cursor.position;
            cursor.level += 1;
            cursor.slot = Self::next_slot(cursor.slot);
            let cost: u32 = if self.latest_level - cursor.level < Bits::<B>::WORDS as u32 {
                as_slice(&self.recent_costs)[cursor.slot]
            } else {
                self.tree.cost(State(entry >> 1), self.costs)
            };
            cursor.due = cost.wrapping_add(cursor.price);
        }
        true
    }

    /// Steps, or turns, from each pose of the cursor's level, until one meets the goal.
    #[inline(always)]
    const fn read_level<const STEP: bool>(&mut self, cursor: &mut Cursor) -> Option<State> {
        let (mut position, due): (u32, u32) = (cursor.position, cursor.due);
        let mut entry: u32 = self.log.read(position);
        loop {
            let state: State = State(entry >> 1);
            let found: Option<State> =
                if STEP { self.step(state, due) } else { self.turn(state, due) };
            position += Log::<B>::ENTRY_BITS;
            entry = self.log.read(position);
            if found.is_some() || position == self.log.end || entry & 1 != 0 {
                cursor.position = position;
                return found;
            }
        }
    }

    #[inline(always)]
    const fn step(&mut self, state: State, cost: u32) -> Option<State> {
        let (bit, facing): (u32, HexDirection) = (state.tile::<B>().bit(), state.facing());
        let ahead: u32 = Bits::<B>::step(bit, facing);
        if !has_bit(as_slice(self.terrain.open), ahead) || !self.terrain.can_leave(bit, facing) {
            return None;
        }
        self.reach(State::new(some!(Tile::<B>::at_bit(ahead)), facing), BY_STEP, cost)
    }

    #[inline(always)]
    const fn turn(&mut self, state: State, cost: u32) -> Option<State> {
        match self.reach(state.left(), BY_LEFT, cost) {
            None => self.reach(state.right(), BY_RIGHT, cost),
            found => found,
        }
    }

    /// Logs `state` if it is new, and returns it if it also meets the goal.
    #[inline(always)]
    const fn reach(&mut self, state: State, how: u32, cost: u32) -> Option<State> {
        if !self.tree.reach(state, how) {
            return None;
        }
        let mut entry: u32 = state.0 << 1;
        if cost != self.latest_cost {
            entry |= 1;
            self.latest_cost = cost;
            self.latest_level += 1;
            self.latest_slot = Self::next_slot(self.latest_slot);
            as_mut_slice(&mut self.recent_costs)[self.latest_slot] = cost;
        }
        self.log.push(entry);
        if (state.0 ^ self.goal.state.0) & self.goal.mask == 0 { Some(state) } else { None }
    }
}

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
        let goal: Goal = match facing {
            Some(facing) => Goal { state: State::new(to, facing), mask: !0 },
            None => Goal { state: State::new(to, HexDirection::E), mask: !7 },
        };
        // Free steps could wander in loops. Pricing one turn above any path's steps finds the
        // fewest turns, and then the fewest steps.
        let prices: MotionCosts = match costs {
            MotionCosts { step: 0, turn: 0 } => MotionCosts { step: 1, turn: 0 },
            MotionCosts { step: 0, .. } => MotionCosts { step: 1, turn: u16::MAX },
            _ => costs,
        };
        let mut tree: Tree<B> =
            Tree { arrivals: HexMap::filled(0), root: State::new(start, from.facing) };
        let reached: Option<State> = Search::run(self, goal, prices, &mut tree);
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
