//! Grids: a rectangle's cells as whole numbers.

mod cells;
mod error;
mod header;
mod lines;
mod margins;

pub use error::{GridError, GridErrorKind};

use crate::board::{Board, Shape, Tile};
use crate::coord::{Hex, Offset};
use crate::map::HexMap;
use crate::support::control::ok;
use crate::support::invariant::surely;
use crate::support::message::ErrorMessage;
use crate::support::whole::{Whole, truncated};
use cells::Cells;
use margins::Margins;

/// What a macro's text may have for each cell. A float with all its digits takes 26.
const CELL_BYTES: u64 = 32;
/// What it may have besides, for titles, blank lines and indentation.
const SPARE_BYTES: u64 = 64 * 1024;

/// A rectangle's columns and rows, and how they are staggered.
type Rectangle = (i32, i32, Offset);

impl<B: Board, T: Whole> HexMap<B, T> {
    /// Reads a `rectangle` board's cells as whole numbers, a row a line, as a spreadsheet or a map
    /// editor exports them. `T` is any integer type of at most 64 bits. On a board of another
    /// shape, a call fails the build.
    ///
    /// Cells are separated by commas, semicolons, tabs or spaces, and may be quoted. Blank lines,
    /// a title, empty cells around the grid, and a header with its index column are passed over.
    /// This is what `hex_map!(Board, grid(text, T))` runs at compile time.
    ///
    /// ```
    /// use hex_core::{HexMap, board};
    ///
    /// board!(Field = rectangle(3, 2));
    /// let heights: HexMap<Field, i8> = HexMap::parse_grid("1,2,3\r\n4,-5,6\r\n")?;
    /// assert_eq!(heights.as_slice(), [1, 2, 3, 4, -5, 6]);
    /// # Ok::<(), hex_core::GridError>(())
    /// ```
    ///
    /// ```compile_fail
    /// hex_core::board!(Arena = hexagon(1));
    /// let _ = hex_core::HexMap::<Arena, u8>::parse_grid("");
    /// ```
    ///
    /// # Errors
    /// On a cell that is not a whole number that fits `T`, or the wrong number of cells or rows.
    pub const fn parse_grid(text: &str) -> Result<Self, GridError> {
        let mut cells = Cells::new(text);
        match read(&mut cells, const { rectangle(&B::SHAPE) }) {
            Ok(map) => Ok(map),
            Err(kind) => Err(GridError::at(&cells.cursor, kind)),
        }
    }
}

/// `parse_grid` for `hex_map!`. A text that is far too long is refused unread, since even white
/// space takes the compiler time.
///
/// # Panics
/// With the macro's compile error, which quotes the line.
#[must_use]
#[track_caller]
pub const fn grid<B: Board, T: Whole>(text: &str) -> HexMap<B, T> {
    let rectangle = rectangle(&B::SHAPE);
    let limit = SPARE_BYTES + CELL_BYTES * B::LEN as u64;
    if text.len() as u64 > limit {
        let mut message = ErrorMessage::new();
        message.text("this text has ").number(text.len() as i64);
        B::SHAPE.describe(message.text(" bytes, far more than a grid of the board "));
        message.text(": the limit is ").number(limit as i64).panic();
    }
    let mut cells = Cells::new(text);
    match read(&mut cells, rectangle) {
        Ok(map) => map,
        Err(kind) => {
            let mut message = GridError::at(&cells.cursor, kind).message();
            cells.cursor.quote(&mut message);
            message.panic()
        }
    }
}

#[track_caller]
const fn rectangle(shape: &Shape) -> Rectangle {
    let crate::board::Kind::Rectangle(columns, rows, offset) = shape.kind else {
        let mut message = ErrorMessage::new();
        shape.describe(message.text("a grid needs a `rectangle`, and the board "));
        message.text(" is not one: for other shapes, use a picture and a legend").panic()
    };
    (columns, rows, offset)
}

const fn read<B: Board, T: Whole>(
    cells: &mut Cells<'_>,
    rectangle: Rectangle,
) -> Result<HexMap<B, T>, GridErrorKind> {
    let mut margins = ok!(Margins::find(cells, rectangle.0 as u32));
    let (mut map, mut row) = (HexMap::filled(truncated(0)), 0);
    loop {
        match (next_row(cells, &mut margins, &mut map, row, rectangle), margins.doubtful_title) {
            (Ok(true), _) => row += 1,
            (Ok(false), _) => return Ok(map),
            // It was a row after all, and reading it finds its fault.
            (Err(GridErrorKind::TooFewRows { expected, found }), Some(title))
                if found + 1 == expected =>
            {
                (cells.cursor, margins, row) = (title, Margins::none(title), 0);
            }
            (Err(kind), _) => return Err(kind),
        }
    }
}

/// Reads `row`, or after the last one the end of the text. Tells whether it was a row.
const fn next_row<'a, B: Board, T: Whole>(
    cells: &mut Cells<'a>,
    margins: &mut Margins<'a>,
    map: &mut HexMap<B, T>,
    row: i32,
    rectangle: Rectangle,
) -> Result<bool, GridErrorKind> {
    let (end_of_last, mut empty_row) = (cells.cursor, None);
    let (found, expected) = (row as u32, rectangle.1 as u32);
    match (cells.find_row(&mut empty_row), empty_row) {
        (false, _) if found == expected => Ok(false),
        (false, _) => cells.fault(end_of_last, GridErrorKind::TooFewRows { expected, found }),
        _ if found == expected => Err(GridErrorKind::TooManyRows { expected }),
        (_, Some(place)) if row > 0 => cells.fault(place, GridErrorKind::EmptyRow),
        _ => {
            ok!(margins.pass(cells));
            ok!(read_row(cells, map, row, rectangle));
            Ok(true)
        }
    }
}

const fn read_row<B: Board, T: Whole>(
    cells: &mut Cells<'_>,
    map: &mut HexMap<B, T>,
    row: i32,
    (columns, _, offset): Rectangle,
) -> Result<(), GridErrorKind> {
    let (values, expected, mut column) = (map.as_mut_slice(), columns as u32, 0);
    // A flat row climbs to the board's row above after every column of this parity.
    let (climbs_after, mut index) = match (offset, Tile::<B>::new(Hex::new(0, row as i16))) {
        (Offset::OddQ, Some(first)) => (1, first.index()),
        (Offset::EvenQ, Some(first)) => (0, first.index()),
        _ => (-1, (row * columns) as usize),
    };
    let (mut board_row, mut first_q) = (row - B::SHAPE.frame.top, 0);
    while column < columns {
        let Some(bits) = ok!(cells.read::<T>()) else {
            return Err(if cells.separated && column + 1 == columns {
                GridErrorKind::EmptyCell
            } else {
                GridErrorKind::ShortRow { expected, found: column as u32 }
            });
        };
        if surely!(index < B::LEN) {
            values[index] = truncated(bits);
        }
        index += 1;
        if column & 1 == climbs_after && column + 1 < columns {
            board_row -= 1;
            let (above_q, above_len) = B::SHAPE.span(board_row);
            index -= (above_q + above_len - first_q) as usize;
            first_q = above_q;
        }
        column += 1;
    }
    if cells.end_row() { Ok(()) } else { Err(GridErrorKind::LongRow { expected }) }
}
