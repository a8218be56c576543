//! What searches answer with, where a set, a map or a number does not do.

mod fields;
mod nearest;
mod neighbor_counts;
mod packed_routes;
mod path;
mod reach;
mod regions;
mod route_error;
mod routes;
mod waypoints;

pub use fields::{CostField, DistanceField, FieldIter};
pub use nearest::Nearest;
pub use neighbor_counts::NeighborCounts;
pub(super) use neighbor_counts::majority;
pub use packed_routes::PackedRoutes;
pub(super) use packed_routes::{Place, Run};
pub use path::{Path, PathTiles};
pub use reach::Reach;
pub use regions::Regions;
pub use route_error::{Obstacle, RouteError};
pub use routes::Routes;
pub use waypoints::Waypoints;
