//! Sets, maps and walls as text.

pub(crate) mod cursor;
mod drawing;
pub(crate) mod error;
mod legend;
mod print;
mod reader;
mod seam_walls;
mod slots;
pub(crate) mod symbol;
mod tiles;
mod walls;

pub use drawing::{Drawing, DrawingError, Symbols};
pub use error::{PictureError, PictureErrorKind};

pub(crate) use reader::Reader;
