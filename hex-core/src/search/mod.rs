//! Searches. Scratch space is on the stack and sized by the board, so none can run out.

mod band;
mod cheapest;
mod field;
mod flood;
mod follow;
mod path;
mod shortest;
mod sight;
mod spread;
mod terrain;
mod tile_heap;
mod view;
mod wave;

pub use field::DistanceField;
pub use flood::Regions;
pub use follow::{Obstacle, RouteError};
pub use path::{Path, PathTiles};
pub use shortest::Nearest;

pub(crate) use terrain::Terrain;
