//! Plans for a bot that pays to turn.

mod actions;
mod log;
mod planner;
mod tree;

pub use actions::{Action, Actions, MotionCosts, Plan};
