//! Plans for a bot that pays to turn: A* over the poses in which a step can end.
//!
//! A *move* is some turns and then a step. Moves are tried in order of their *total*: what the way
//! has cost, plus the price of the steps and turns that are left at least. So the first to reach the
//! goal is cheapest. With steps at 2 and turns at 3, facing east, and the goal at (2, -1):
//!
//! ```text
//! move         paid   left                  total
//! east           2    1 step and 1 turn       7     tried first; then northeast ends it at 7
//! northeast      5    1 step and 1 turn      10
//! ```
//!
//! Over priced ground, a plan in one call also has a `Guide`, which knows the cost that is left but
//! for the turns. A sliced search has no room for one.
//!
//! To fit about eight bytes a tile, no cost is stored for a pose, and the queue may forget moves.
//!
//! | file | its job |
//! | --- | --- |
//! | `search` | the state, and which unit of work comes next |
//! | `moves`, with `estimate` | offering the moves of the pose in hand, and settling the next pose |
//! | `recall` | offering again the moves that the queue forgot |
//! | `queue`, `tree` | the moves that wait, and those that settled a pose |

mod actions;
mod estimate;
mod moves;
mod questions;
mod queue;
mod recall;
mod search;
mod tree;

pub use actions::{Action, Actions, MotionCosts, Plan, Poses};
pub use search::PlanSearch;
