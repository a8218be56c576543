//! Plans for a bot that pays to turn.

mod actions;
mod goal;
mod log;
mod planner;
mod search;
mod tree;

pub use actions::{Action, Actions, MotionCosts, Plan};
