//! Searches, sight and plans.

mod paths;
mod plans;
mod sight;
