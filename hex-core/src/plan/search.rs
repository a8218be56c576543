//! A* over poses, with no heap and no cost stored for each pose.
//!
//! A pose's *waste* is what the way to it costs, less the price of the distance to the goal that it
//! has gained. Poses are reached in order of waste, so the first that meets the goal is cheapest.
//!
//! A step toward the goal wastes nothing, and is taken at once. That leaves three prices: those of
//! a step sideways, a step away and a turn. Poses come due for each in the order in which they were
//! reached, so three cursors read one log of them, and whichever is due first goes next. A run of
//! entries with the same waste is a level. The latest levels' wastes are kept; an older one is
//! worked out by walking back to the start.

use super::MotionCosts;
use super::goal::Goal;
use super::log::Log;
use super::tree::{BY_LEFT, BY_RIGHT, BY_STEP, State, Tree};
use crate::board::{Bits, Board, Tile};
use crate::coord::HexDirection;
use crate::search::Terrain;
use crate::set::words::has_bit;
use crate::support::array::{as_mut_slice, as_slice, filled};
use crate::support::control::some;

/// The wait of a cursor with nothing to read. Any other is at most a price.
const NEVER: u32 = u32::MAX;

/// A reader of the log, which pays one price to leave each pose.
struct Cursor {
    position: u32,
    /// The level that it is on: where that starts, its number and its waste.
    level_start: u32,
    level: u32,
    waste: u32,
}

impl Cursor {
    const START: Self = Self { position: 0, level_start: 0, level: 0, waste: 0 };
}

/// What a cursor does to each pose.
#[derive(Clone, Copy)]
enum Move {
    Sideways,
    Away,
    Turn,
}

pub(super) struct Search<'a, B: Board> {
    terrain: Terrain<'a, B>,
    goal: Goal,
    costs: MotionCosts,
    tree: &'a mut Tree<B>,
    /// An entry is a state, then a bit that is set if it starts a level.
    log: Log<B>,
    /// A ring of the latest levels' wastes.
    recent_wastes: B::PerWord<u32>,
    latest_slot: usize,
    latest_level: u32,
    latest_waste: u32,
}

impl<B: Board> Search<'_, B> {
    /// Grows `tree` until it holds a goal pose. A step must have a price. Not inlined, so that the
    /// log is off the stack before the plan is built.
    #[inline(never)]
    pub(super) const fn run(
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
            recent_wastes: filled(0),
            latest_slot: 0,
            latest_level: 0,
            latest_waste: 0,
        };
        let (step, turn): (u32, u32) = (costs.step as u32, costs.turn as u32);
        let [mut sideways, mut away, mut turning]: [Cursor; 3] = [Cursor::START; 3];
        let mut found: Option<State> = search.reach(root, BY_STEP, 0);
        while found.is_none() {
            let to_side: u32 = search.wait(&mut sideways, step);
            let to_away: u32 = search.wait(&mut away, 2 * step);
            let to_turn: u32 = search.wait(&mut turning, turn);
            found = if to_turn < to_side && to_turn < to_away {
                search.read_level(&mut turning, Move::Turn, turn)
            } else if to_away < to_side {
                search.read_level(&mut away, Move::Away, 2 * step)
            } else if to_side != NEVER {
                search.read_level(&mut sideways, Move::Sideways, step)
            } else {
                break;
            };
        }
        found
    }

    /// How long after the latest level `cursor` is due. Wastes wrap, so they are compared this way.
    const fn wait(&self, cursor: &mut Cursor, price: u32) -> u32 {
        if cursor.position == self.log.end {
            return NEVER;
        }
        if cursor.position != cursor.level_start {
            let entry: u32 = self.log.read(cursor.position);
            if entry & 1 != 0 {
                cursor.level_start = cursor.position;
                cursor.level += 1;
                cursor.waste = match self.recent_waste(self.latest_level - cursor.level) {
                    Some(waste) => waste,
                    None => self.waste(State(entry >> 1)),
                };
            }
        }
        cursor.waste.wrapping_add(price).wrapping_sub(self.latest_waste)
    }

    /// The waste of the level `age` before the latest, if it is still kept.
    #[inline(always)]
    const fn recent_waste(&self, age: u32) -> Option<u32> {
        let ring: &[u32] = as_slice(&self.recent_wastes);
        if age >= ring.len() as u32 {
            return None;
        }
        let slot: usize = self.latest_slot + ring.len() - age as usize;
        let slot: usize = if slot < ring.len() { slot } else { slot - ring.len() };
        if slot < ring.len() { Some(ring[slot]) } else { None }
    }

    const fn waste(&self, state: State) -> u32 {
        let gained: u32 =
            self.goal.distance::<B>(self.tree.root).wrapping_sub(self.goal.distance::<B>(state));
        self.tree.cost(state, self.costs).wrapping_sub(gained.wrapping_mul(self.costs.step as u32))
    }

    /// Makes `motion` from each pose of the cursor's level, until one meets the goal.
    #[inline(always)]
    const fn read_level(&mut self, cursor: &mut Cursor, motion: Move, price: u32) -> Option<State> {
        let (mut position, due): (u32, u32) = (cursor.position, cursor.waste.wrapping_add(price));
        let mut entry: u32 = self.log.read(position);
        loop {
            let state: State = State(entry >> 1);
            let found: Option<State> = match motion {
                Move::Turn => self.turn(state, due),
                Move::Sideways if self.goal.detour::<B>(state) != 1 => None,
                // By the time a step away is due, any other from that pose has been taken.
                Move::Sideways | Move::Away => self.step(state, due),
            };
            position += Log::<B>::ENTRY_BITS;
            entry = self.log.read(position);
            if found.is_some() || position == self.log.end || entry & 1 != 0 {
                cursor.position = position;
                return found;
            }
        }
    }

    #[inline(always)]
    const fn ahead(&self, state: State) -> Option<State> {
        let (bit, facing): (u32, HexDirection) = (state.tile::<B>().bit(), state.facing());
        let ahead: u32 = Bits::<B>::step(bit, facing);
        if !has_bit(as_slice(self.terrain.open), ahead) || !self.terrain.can_leave(bit, facing) {
            return None;
        }
        Some(State::new(some!(Tile::<B>::at_bit(ahead)), facing))
    }

    #[inline(always)]
    const fn step(&mut self, state: State, waste: u32) -> Option<State> {
        self.reach(some!(self.ahead(state)), BY_STEP, waste)
    }

    #[inline(always)]
    const fn turn(&mut self, state: State, waste: u32) -> Option<State> {
        match self.reach(state.left(), BY_LEFT, waste) {
            None => self.reach(state.right(), BY_RIGHT, waste),
            found => found,
        }
    }

    /// If `state` is new, logs it and what free steps lead on to. Returns any that meets the goal.
    #[inline(always)]
    const fn reach(&mut self, state: State, how: u32, waste: u32) -> Option<State> {
        if self.tree.reach(state, how) { self.log_run(state, waste) } else { None }
    }

    const fn log_run(&mut self, mut state: State, waste: u32) -> Option<State> {
        let mut starts_level: u32 = 0;
        if waste != self.latest_waste {
            starts_level = 1;
            self.latest_waste = waste;
            self.latest_level += 1;
            self.latest_slot =
                if self.latest_slot < Bits::<B>::WORDS - 1 { self.latest_slot + 1 } else { 0 };
            as_mut_slice(&mut self.recent_wastes)[self.latest_slot] = waste;
        }
        while !self.goal.is_met_by(state) {
            self.log.push(state.0 << 1 | starts_level);
            starts_level = 0;
            if self.goal.detour::<B>(state) != 0 {
                return None;
            }
            state = some!(self.ahead(state));
            if !self.tree.reach(state, BY_STEP) {
                return None;
            }
        }
        Some(state)
    }
}
