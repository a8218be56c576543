//! The algorithms.
//!
//! | engine | works on | serves |
//! | --- | --- | --- |
//! | `rows::flood` | whole rows of bits | `flood`, where there is no wall or seam |
//! | `rows::detour` | whole rows of bits | `steps` and `path`, where there is no wall or seam |
//! | `wave` | the frontier, a word at a time | every other search that counts steps |
//! | `buckets` | the cheapest tile | every search that takes costs |
//! | `straightest` | the tiles of all shortest paths | `straightest_path` |
//! | `legs` | the tiles that a segment touches | `waypoints` |
//! | `all_pairs` | 64 goals at once | `routes` |
//! | `shadows` | beams of light | `field_of_view` |
//! | `plan::search`, a module of its own | the most promising pose | `plan` |

pub(super) mod all_pairs;
pub(super) mod buckets;
pub(super) mod legs;
pub(super) mod levels;
pub(super) mod rows;
pub(super) mod shadows;
pub(super) mod straightest;
pub(super) mod wave;
