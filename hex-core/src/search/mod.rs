//! Searches on a [`Terrain`]. Scratch space is sized by the board, so none can run out.
//!
//! A *question* is a method of the terrain, which an *engine* works out, and its *answer* is often a
//! type of its own. A *sliced* search drives an engine a little at a time.

// In the order that rustdoc should list their methods.
mod terrain;

mod questions;

mod answers;
pub(crate) mod engines;
pub(crate) mod sliced;

pub use answers::path::{Path, PathTiles};
pub use answers::regions::{Regions, TerrainRegions};
pub use engines::all_pairs::Routes;
pub use questions::cheapest::CostField;
pub use questions::fields::DistanceField;
pub use questions::follow::{Obstacle, RouteError};
pub use questions::shortest::Nearest;
pub use sliced::costs::CostSearch;
pub use sliced::steps::Search;
pub use terrain::Terrain;
