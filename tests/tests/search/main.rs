//! Searches, sight and plans.

mod costs;
mod levels;
mod paths;
mod plans;
mod sight;
mod slices;
mod subject;
