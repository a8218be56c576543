//! Sets, maps and walls as text.

mod cursor;
mod drawing;
mod error;
mod grid;
mod legend;
mod print;
mod reader;
mod seam_walls;
mod slots;
mod symbol;
mod tiles;
mod walls;

pub use drawing::Drawing;
pub use error::{PictureError, PictureErrorKind};
pub use grid::{GridError, GridErrorKind, grid};

pub(crate) use reader::Reader;
