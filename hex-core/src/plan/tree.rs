//! How the planner reached each pose.

use super::{MotionCosts, Plan};
use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::search::Path;
use crate::support::control::some;

/// A pose on the board: the tile's index, then three bits of facing.
#[derive(Clone, Copy)]
pub(super) struct State(pub(super) u32);

impl State {
    #[inline(always)]
    pub(super) const fn new<B: Board>(tile: Tile<B>, facing: HexDirection) -> Self {
        Self((tile.index() as u32) << 3 | facing as u32)
    }

    #[inline(always)]
    pub(super) const fn tile<B: Board>(self) -> Tile<B> {
        Tile::numbered((self.0 >> 3) as usize)
    }

    #[inline(always)]
    pub(super) const fn facing(self) -> HexDirection {
        HexDirection::numbered(self.0 as u8 & 7)
    }

    #[inline(always)]
    pub(super) const fn left(self) -> Self {
        Self(if self.0 & 7 == 5 { self.0 - 5 } else { self.0 + 1 })
    }

    #[inline(always)]
    pub(super) const fn right(self) -> Self {
        Self(if self.0 & 7 == 0 { self.0 + 5 } else { self.0 - 1 })
    }
}

// How a pose was reached, in two bits. Zero is not yet.
pub(super) const BY_STEP: u32 = 1;
pub(super) const BY_LEFT: u32 = 2;
pub(super) const BY_RIGHT: u32 = 3;

/// The cheapest way to each reached pose.
pub(super) struct Tree<B: Board> {
    /// Two bits for each facing.
    pub(super) arrivals: HexMap<B, u16>,
    pub(super) root: State,
}

impl<B: Board> Tree<B> {
    /// Records how `state` is reached, and tells whether it is new.
    #[inline(always)]
    pub(super) const fn reach(&mut self, state: State, how: u32) -> bool {
        let index: usize = (state.0 >> 3) as usize;
        if index >= B::LEN {
            return false;
        }
        let (arrivals, shift) = (&mut self.arrivals.as_mut_slice()[index], 2 * (state.0 & 7));
        let is_new: bool = *arrivals as u32 >> shift & 3 == 0;
        if is_new {
            *arrivals |= (how << shift) as u16;
        }
        is_new
    }

    /// The pose before `state`, and whether a step leads on from it.
    const fn parent(&self, state: State) -> Option<(State, bool)> {
        if state.0 == self.root.0 {
            return None;
        }
        Some(match *self.arrivals.at(state.tile()) as u32 >> (2 * (state.0 & 7)) & 3 {
            BY_LEFT => (state.right(), false),
            BY_RIGHT => (state.left(), false),
            _ => {
                let behind: Tile<B> = some!(state.tile().neighbor(state.facing().opposite()));
                (State::new(behind, state.facing()), true)
            }
        })
    }

    /// The cost of the way to `state`, modulo 2^32.
    pub(super) const fn cost(&self, mut state: State, costs: MotionCosts) -> u32 {
        let mut cost: u32 = 0;
        while let Some((parent, stepped)) = self.parent(state) {
            cost = cost.wrapping_add(if stepped { costs.step } else { costs.turn } as u32);
            state = parent;
        }
        cost
    }

    /// Not inlined, so that it takes no stack while the search runs.
    #[inline(never)]
    pub(super) const fn plan(&self, goal: Option<State>, costs: MotionCosts) -> Option<Plan<B>> {
        let goal: State = some!(goal);
        let mut left: u32 = self.cost(goal, MotionCosts { step: 1, turn: 0 });
        let mut path: Path<B> = Path::blank(self.root.tile(), left);
        let mut state: State = goal;
        while let Some((parent, stepped)) = self.parent(state) {
            if stepped {
                left -= 1;
                path.set(left, state.facing());
            }
            state = parent;
        }
        Some(Plan { path, first_facing: self.root.facing(), last_facing: goal.facing(), costs })
    }
}
