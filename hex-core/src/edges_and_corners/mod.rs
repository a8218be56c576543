//! One value for each edge, or for each corner, of a board.

mod maps;
mod slots;

pub use maps::{CornerMap, CornerMapIter, CornerMapIterMut, EdgeMap, EdgeMapIter, EdgeMapIterMut};
