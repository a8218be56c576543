//! A rectangle's tiles by column and row.

use super::shape::Kind;
use super::{Board, Shape, Tile};
use crate::coord::{Hex, Offset};

/// A board that was declared as a `rectangle`, so that each tile has a column and a row.
///
/// ```
/// use hex_core::{RectangleBoard, Tile, board, tile};
///
/// fn below<B: RectangleBoard>(tile: Tile<B>) -> Option<Tile<B>> {
///     let (column, row) = tile.cell();
///     Tile::from_cell(column, row + 1)
/// }
///
/// board!(Field = rectangle(4, 3));
/// assert_eq!(below(tile!(Field, 0, 1)), Some(tile!(Field, -1, 2)));
/// assert_eq!(below(tile!(Field, -1, 2)), None);
/// ```
#[diagnostic::on_unimplemented(
    message = "the board `{Self}` is not a rectangle, so its tiles have no cells",
    label = "only a `rectangle` board has columns and rows",
    note = "on any board, `tile.hex().to_offset(offset)` gives a column and a row, and `Hex::from_offset` goes back",
    note = "in generic code, ask for `B: RectangleBoard`"
)]
pub trait RectangleBoard: Board + sealed::Sealed {}

/// Whether a board is a rectangle, as a type.
#[derive(Debug)]
pub struct Cells<const RECTANGLE: bool>;

mod sealed {
    pub trait Sealed {}
    impl<B: super::Board> Sealed for B {}

    pub trait Rectangle {}
    impl Rectangle for super::Cells<true> {}
}

#[diagnostic::do_not_recommend]
impl<B: Board> RectangleBoard for B where B::Cells: sealed::Rectangle {}

impl Shape {
    /// Whether it was declared as a `rectangle`.
    #[must_use]
    pub const fn is_rectangle(&self) -> bool {
        matches!(self.kind, Kind::Rectangle(..))
    }
}

const fn offset<B: RectangleBoard>() -> Offset {
    const {
        match B::SHAPE.kind {
            Kind::Rectangle(_, _, offset) => offset,
            _ => panic!("only a rectangle is a `RectangleBoard`"),
        }
    }
}

impl<B: Board> Tile<B> {
    /// The tile's column and row on a rectangle, counted from 0 at the top left.
    #[inline]
    #[must_use]
    #[doc(alias = "column", alias = "row")]
    pub const fn cell(self) -> (u16, u16)
    where
        B: RectangleBoard,
    {
        let (column, row) = self.hex().to_offset(offset::<B>());
        (column as u16, row as u16)
    }

    /// The tile of a rectangle at `column` and `row`, or `None` past its last column or row.
    #[inline]
    #[must_use]
    pub const fn from_cell(column: u16, row: u16) -> Option<Self>
    where
        B: RectangleBoard,
    {
        match Hex::from_offset(offset::<B>(), column as i32, row as i32) {
            Ok(hex) => Self::new(hex),
            Err(_) => None,
        }
    }
}
