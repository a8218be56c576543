//! What can be asked of a terrain.

// In the order that rustdoc should list their methods.
mod flood;
pub(super) mod shortest;

pub(super) mod cheapest;
pub(super) mod fields;
pub(super) mod follow;
mod sight;
