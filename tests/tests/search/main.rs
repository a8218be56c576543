//! Searches, sight and plans.

mod costs;
mod levels;
mod paths;
mod plans;
mod routes;
mod sight;
mod slices;
mod subject;
