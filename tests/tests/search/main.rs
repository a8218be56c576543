//! Searches, sight and plans.

mod approach;
mod connects;
mod costs;
mod free_ground;
mod levels;
mod near;
mod packed;
mod paths;
mod plans;
mod priced_subject;
mod repairs;
mod routes;
mod sight;
mod slices;
mod states;
mod straightest;
mod subject;
mod waypoints;
mod whole_boards;
