//! Searches that do a bounded slice of work at a time. The planner's is in `plan`.

pub(super) mod costs;
pub(super) mod nearest;
pub(crate) mod phase;
pub(super) mod steps;
