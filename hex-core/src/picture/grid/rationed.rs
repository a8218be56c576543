//! Grids at compile time, where even white space takes long. Each row gets a ration of bytes.

use super::cells::Cells;
use super::{GridError, GridErrorKind, next_row, rectangle};
use crate::board::Board;
use crate::map::HexMap;
use crate::support::message::ErrorMessage;
use crate::support::whole::{Whole, truncated};

/// What the rows may take beyond their rations, all together.
const SPARE_BYTES: u64 = 64 * 1024;
/// A separator, quotes, a sign and some padding.
const BYTES_AROUND_DIGITS: u64 = 7;
/// A fault this near the end of a ration may come of a cell that was cut in two.
const CELL_BYTES: usize = 32;

/// `parse_grid` for `hex_map!`.
///
/// # Panics
/// With the macro's compile error, which quotes the line.
#[must_use]
#[track_caller]
pub const fn grid<B: Board, T: Whole>(text: &str) -> HexMap<B, T> {
    let (rectangle, len) = (rectangle(&B::SHAPE), text.len() as u64);
    let digits = T::GREATEST.ilog10() as u64 + 1;
    let ration = rectangle.0 as u64 * (digits + BYTES_AROUND_DIGITS);
    let limit = SPARE_BYTES + rectangle.1 as u64 * ration;
    if len > limit {
        let mut message = ErrorMessage::new();
        message.text("this text has ").number(len as i64);
        B::SHAPE.describe(message.text(" bytes, far more than a grid of the board "));
        message.text(": the limit is ").number(limit as i64).panic();
    }
    let (mut cells, mut map) = (Cells::new(""), HexMap::filled(truncated(0)));
    let (mut row, mut end, mut spare) = (0, 0, SPARE_BYTES);
    loop {
        let (start, line) = (end - cells.cursor.rest.len(), cells.cursor.place().0);
        let allowed = start as u64 + ration + spare;
        let further = if allowed < len { allowed } else { len } as usize;
        cells.cursor.see_further(text.as_bytes(), end, further);
        end = further;
        let outcome = next_row(&mut cells, &mut map, row, rectangle);
        let left = cells.cursor.rest.len();
        let ran_out = match outcome {
            Ok(_) => left == 0,
            Err(kind) => left < CELL_BYTES || matches!(kind, GridErrorKind::TooFewRows { .. }),
        };
        match outcome {
            _ if ran_out && end < text.len() => {
                let mut message = ErrorMessage::new();
                message.text("from line ").number(line as i64).text(" on, the grid has too much ");
                message
                    .text("padding: remove blank lines and empty cells, which may take 64 KiB")
                    .panic()
            }
            Ok(true) => row += 1,
            Ok(false) => return map,
            Err(kind) => {
                let mut message = GridError::at(&cells.cursor, kind).message();
                cells.cursor.quote(&mut message);
                message.panic()
            }
        }
        spare -= ((end - left - start) as u64).saturating_sub(ration);
    }
}
