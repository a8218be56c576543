#![doc = include_str!("../README.md")]
//!
//! # Where to start
//!
//! | to | start at | and then |
//! | --- | --- | --- |
//! | name positions and directions | [`hex!`], [`dir!`] | [`Hex`] has distances, lines and rings, and [`HexDirection`] turns. |
//! | declare a board | [`board!`], [`tile!`] | A [`Tile`] is a position that is known to be on it. |
//! | keep something for each tile | [`HexMap`], [`HexSet`] | [`table!`], [`hex_map!`] and [`hex_set!`] make them at build time. |
//! | find ways, ranges and sight | [`Terrain`] | It gives a [`Path`] or a [`Reach`], over any [`Price`] and any [`WallSet`]. |
//! | steer a robot that pays to turn | [`Pose`], [`Terrain::plan`] | A [`Plan`] has its steps and turns. |
//! | search with moves of your own | [`StateSearch`] | A [`Spot`] is a tile, a facing, and a state that you give a meaning. |
//! | search a little in each tick | [`Search`] | [`CostSearch`] and [`PlanSearch`] are used in the same way. |
//! | repair a way when the map changes | [`CostSearch::changed`] | [`CostSearch::move_to`] follows the robot. |
//! | look a route up in flash | [`packed_routes!`] | [`PackedRoutes`] has the step between any two tiles. |
//! | go between tiles and millimeters | [`Layout`] | [`PixelLayout`] is for tiles of pixel art. |
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch, linkage))]
#![allow(clippy::needless_doctest_main, reason = "the README's example is a whole program")]

// First, since rustdoc lists methods by module: making a set comes before searching it.
mod set;

mod board;
mod board_symmetries;
mod coord;
mod edges_and_corners;
mod interop;
mod layout;
#[cfg(feature = "macros")]
mod macros;
mod map;
mod pattern;
mod picture;
mod plan;
mod search;
mod shortcuts;
mod spreadsheet;
mod state;
mod support;
mod walk;
mod walls;
mod wiring;

#[doc(hidden)]
#[path = "expansion/mod.rs"]
pub mod __private;

pub use board::{Board, CylinderBoard, RectangleBoard, Tile, WrappingBoard};
pub use coord::{
    CoordinateError, Corner, DirectionSet, Doubled, Edge, HEX_DIRECTIONS, Hex, HexDirection,
    HexVector, Offset, ParseDirectionError, ParseHexError, Pose, Symmetry,
};
pub use edges_and_corners::{CornerMap, EdgeMap};
#[cfg(feature = "embedded-graphics")]
pub use interop::graphics::{StyledTiles, TileStyle};
pub use layout::{Cover, Layout, PitchError, PixelLayout, Point, TileSizeError};
pub use map::HexMap;
pub use pattern::Pattern;
pub use picture::{PictureError, PictureErrorKind};
pub use plan::{Action, MotionCosts, Plan, PlanSearch};
pub use search::{
    CostField, CostSearch, DistanceField, Nearest, NearestSearch, NeighborCounts, Obstacle, OneWay,
    PackedRoutes, Path, Price, Reach, RouteError, Routes, Search, Step, Terrain,
};
pub use set::{BytesError, HexSet, SetBytes};
pub use spreadsheet::{GridError, GridErrorKind};
pub use state::{OutOfRoom, Spot, StateSearch};
pub use walls::WallSet;

/// The iterators that walks, boards, maps, sets and searches return.
pub mod iter {
    pub use crate::board::{TileNeighbors, TileRay, Tiles};
    pub use crate::coord::DirectionIter;
    pub use crate::edges_and_corners::{
        CornerMapIter, CornerMapIterMut, EdgeMapIter, EdgeMapIterMut,
    };
    pub use crate::layout::Beam;
    pub use crate::map::{MapIter, MapIterMut};
    pub use crate::pattern::Orientations;
    pub use crate::plan::{Actions, Poses};
    pub use crate::search::{FieldIter, PathTiles, Regions, Waypoints};
    pub use crate::set::{Outline, Outlines, SetIter};
    pub use crate::state::Way;
    pub use crate::walk::{Line, Range, Ray, Ring, Spiral, Wedge};
    pub use crate::walls::WallIter;
}
