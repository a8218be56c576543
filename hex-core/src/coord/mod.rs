//! Directions, positions and offsets on the unbounded grid.

mod convert;
mod direction;
mod direction_set;
mod edge;
mod error;
mod grouping;
mod hex;
mod offset;
mod operators;
mod parse_direction;
mod parse_hex;
mod pose;
mod rotation;
mod round;
mod scanner;
mod set_operators;
mod sextant;
mod symmetry;
mod vector;
mod wide;

pub use direction::{HEX_DIRECTIONS, HexDirection};
pub use direction_set::{DirectionIter, DirectionSet};
pub use edge::{Corner, Edge};
pub use error::CoordinateError;
pub use hex::Hex;
pub use offset::{Doubled, Offset};
pub use parse_direction::ParseDirectionError;
pub use parse_hex::ParseHexError;
pub use pose::Pose;
pub use symmetry::Symmetry;
pub use vector::HexVector;

pub(crate) use set_operators::set_operators;
pub(crate) use sextant::Sextant;
pub(crate) use wide::Wide;
