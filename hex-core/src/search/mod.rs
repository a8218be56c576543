//! Searches on a [`Terrain`]. Scratch space is sized by the board, so none can run out.
//!
//! A *question* is a method of the terrain, which an *engine* works out, and its *answer* is often a
//! type of its own. A *sliced* search drives an engine a little at a time.

// In the order that rustdoc should list their methods.
mod terrain;

pub(crate) mod price;
mod step;

mod questions;

mod answers;
pub(crate) mod engines;
pub(crate) mod sliced;

pub use answers::{
    CostField, DistanceField, FieldIter, Nearest, NeighborCounts, Obstacle, PackedRoutes, Path,
    PathTiles, Reach, Regions, RouteError, Routes, Waypoints,
};
pub use price::{OneWay, Price, Step};
pub use sliced::costs::CostSearch;
pub use sliced::nearest::NearestSearch;
pub use sliced::steps::Search;
pub use terrain::Terrain;
