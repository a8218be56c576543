//! Plans for a bot that pays to turn.

mod actions;
mod estimate;
mod questions;
mod queue;
mod search;
mod tree;

pub use actions::{Action, Actions, MotionCosts, Plan};
pub use search::PlanSearch;
