//! Sets, maps and walls as text.

mod cursor;
mod error;
mod legend;
mod print;
mod reader;
mod symbol;
mod tiles;
mod walls;

pub use error::{PictureError, PictureErrorKind};
pub use tiles::read_tiles;

pub(crate) use reader::Reader;
