//! The algorithms.
//!
//! | engine | works on | serves |
//! | --- | --- | --- |
//! | `rows::flood` | whole rows of bits | `flood`, where there is no wall or seam |
//! | `rows::detour` | whole rows of bits | `steps` and `path`, where there is no wall or seam |
//! | `wave` | the frontier, a word at a time | every other search that counts steps |
//! | `buckets` | the cheapest tile | every search in one call that takes costs |
//! | `repair` | the cheapest tile that waits or is in doubt | `CostSearch` |
//! | `guide`, with `buckets` | the cost to one goal | `plan_over` |
//! | `straightest` | the tiles of all shortest paths | `straightest_path` |
//! | `legs` | the tiles that a segment touches | `waypoints` |
//! | `depth_first` | one branch at a time | `chokepoints`, and the order of packed goals |
//! | `all_pairs` | 64 goals at once | `routes` and `packed_routes!` |
//! | `packing`, with `crow` | runs of goals that share a step | `packed_routes!` |
//! | `shadows` | beams of light | `field_of_view` |
//! | `plan`, a module of its own | the most promising pose | `plan` |
//! | `state`, a module of its own | the most promising spot | `StateSearch` |

pub(super) mod all_pairs;
pub(super) mod buckets;
pub(super) mod crow;
pub(super) mod depth_first;
pub(crate) mod guide;
pub(super) mod legs;
pub(super) mod levels;
pub(crate) mod packing;
pub(super) mod repair;
pub(super) mod rows;
pub(super) mod seam_steps;
pub(super) mod shadows;
pub(super) mod straightest;
pub(super) mod wave;
