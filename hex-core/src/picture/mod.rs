//! Sets, maps and walls as text.

mod error;
mod legend;
mod print;
mod reader;
mod tiles;
mod walls;

pub use error::{PictureError, PictureErrorKind};
pub use tiles::read_tiles;
