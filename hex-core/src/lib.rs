//! Hexagonal grids.
#![no_std]

mod board;
mod coord;
#[cfg(feature = "macros")]
mod macros;
mod map;
mod support;
mod walk;

#[doc(hidden)]
#[path = "expansion/mod.rs"]
pub mod __private;

pub use board::{Board, Tile, WrappingBoard};
pub use coord::{
    CoordinateError, HEX_DIRECTIONS, Hex, HexDirection, HexVector, ParseDirectionError,
    ParseHexError,
};
pub use map::HexMap;

/// The iterators that walks, boards, maps, sets and searches return.
pub mod iter {
    pub use crate::board::{TileNeighbors, TileRay, Tiles};
    pub use crate::map::{MapIter, MapIterMut};
    pub use crate::walk::{Line, Range, Ray, Ring, Spiral, Wedge};
}
