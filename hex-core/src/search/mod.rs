//! Searches on a [`Terrain`]. Scratch space is sized by the board, so none can run out.
//!
//! | engine | works on | serves |
//! | --- | --- | --- |
//! | `rows` | whole rows of bits | `flood`, `steps` and `path` where there is no wall or seam |
//! | `wave` | the frontier, a word at a time | every search that counts steps |
//! | `heap` | the cheapest tile or pose | costs, through `dijkstra`, and plans |
//!
//! `routes` searches from 64 goals at once, in a way that suits the compiler.

// In the order that rustdoc should list their methods.
mod terrain;

mod reach;
mod shortest;

mod cheapest;
mod field;
mod follow;
mod regions;
mod routes;
mod sight;
mod view;

mod cost_search;
mod dijkstra;
pub(crate) mod heap;
mod levels;
mod path;
mod rows;
pub(crate) mod slices;
mod step_search;
mod wave;

pub use cheapest::CostField;
pub use cost_search::CostSearch;
pub use field::DistanceField;
pub use follow::{Obstacle, RouteError};
pub use path::{Path, PathTiles};
pub use regions::{Regions, TerrainRegions};
pub use routes::Routes;
pub use shortest::Nearest;
pub use step_search::Search;
pub use terrain::Terrain;
