//! What can be asked of a terrain.

// In the order that rustdoc should list their methods.
mod flood;
mod shortest;

mod approach;
mod straight;

mod cheapest;
mod cheapest_by;
mod chokepoints;
mod connects;
mod fields;
mod follow;
mod neighbor_counts;
mod routes;
mod sight;
