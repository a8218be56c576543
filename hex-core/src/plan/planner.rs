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
use crate::set::HexSet;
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

struct Search<'a, B: Board> {
    tree: &'a mut Tree<B>,
    /// An entry is a state, then a bit that is set if it starts a level.
    log: Log<B>,
    costs: MotionCosts,
    /// A ring of the latest levels' costs.
    recent_costs: B::PerWord<u32>,
    latest_slot: usize,
    latest_level: u32,
    latest_cost: u32,
}

impl<B: Board> Search<'_, B> {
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

    #[inline(always)]
    const fn reach(&mut self, state: State, how: u32, cost: u32) -> bool {
        if !self.tree.reach(state, how) {
            return false;
        }
        let starts_level: bool = cost != self.latest_cost;
        if starts_level {
            self.latest_cost = cost;
            self.latest_level += 1;
            self.latest_slot = Self::next_slot(self.latest_slot);
            as_mut_slice(&mut self.recent_costs)[self.latest_slot] = cost;
        }
        self.log.push(state.0 << 1 | starts_level as u32);
        true
    }
}

/// The poses that end a search.
#[derive(Clone, Copy)]
struct Goal {
    state: State,
    /// The bits of a state that matter.
    mask: u32,
}

impl Goal {
    #[inline(always)]
    const fn is_met_by(self, state: State) -> bool {
        (state.0 ^ self.state.0) & self.mask == 0
    }
}

/// Grows `tree` until it holds a goal pose.
#[inline(never)]
const fn search<B: Board>(
    tree: &mut Tree<B>,
    walls: &WallSet<B>,
    goal: Goal,
    costs: MotionCosts,
) -> Option<State> {
    let root: State = tree.root;
    if goal.is_met_by(root) {
        return Some(root);
    }
    let mut search: Search<'_, B> = Search {
        tree,
        log: Log::new(),
        costs,
        recent_costs: filled(0),
        latest_slot: 0,
        latest_level: 0,
        latest_cost: 0,
    };
    search.reach(root, BY_STEP, 0);
    let (mut stepping, mut turning) = (Cursor::new(costs.step), Cursor::new(costs.turn));
    loop {
        let steps_next: bool = match (search.prepare(&mut stepping), search.prepare(&mut turning)) {
            (false, false) => return None,
            (true, true) => stepping.due.wrapping_sub(turning.due) as i32 <= 0,
            (can_step, _) => can_step,
        };
        let cursor: &mut Cursor = if steps_next { &mut stepping } else { &mut turning };
        let (mut position, due): (u32, u32) = (cursor.position, cursor.due);
        let mut entry: u32 = search.log.read(position);
        loop {
            let state: State = State(entry >> 1);
            if steps_next {
                let (bit, facing) = (state.tile::<B>().bit(), state.facing());
                if let (true, Some(ahead)) =
                    (walls.is_open(bit, facing), Tile::<B>::at_bit(Bits::<B>::step(bit, facing)))
                {
                    let ahead: State = State::new(ahead, facing);
                    if search.reach(ahead, BY_STEP, due) && goal.is_met_by(ahead) {
                        return Some(ahead);
                    }
                }
            } else if search.reach(state.left(), BY_LEFT, due) && goal.is_met_by(state.left()) {
                return Some(state.left());
            } else if search.reach(state.right(), BY_RIGHT, due) && goal.is_met_by(state.right()) {
                return Some(state.right());
            }
            position += Log::<B>::ENTRY_BITS;
            entry = search.log.read(position);
            if position == search.log.end || entry & 1 != 0 {
                break;
            }
        }
        cursor.position = position;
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
        let root: State = State::new(some!(Tile::<B>::new(from.position)), from.facing);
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
        let mut tree: Tree<B> = Tree { arrivals: HexMap::filled(0), root };
        let reached: State = some!(search(&mut tree, self, goal, prices));
        Some(tree.plan(reached, costs))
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
        let blocked: Self = self.with(some!(Tile::new(from.position))).complement();
        WallSet::around(blocked).plan(from, to, facing, costs)
    }
}
