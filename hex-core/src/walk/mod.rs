//! Walks: iterators over shapes on the unbounded grid.
//!
//! A constructor checks once that the whole shape is representable, so stepping never fails.

mod components;
mod line;
mod range;
mod ray;
mod ring;
mod spiral;
mod wedge;

pub use line::Line;
pub use range::Range;
pub use ray::Ray;
pub use ring::Ring;
pub use spiral::Spiral;
pub use wedge::Wedge;

pub(crate) use components::components;
pub(crate) use line::TieBreak;
