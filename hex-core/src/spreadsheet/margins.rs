//! What lies above a grid's numbers and to their left: titles, a header, an index, empty columns.
//!
//! Nothing here is a guess, since what is left must have just the board's columns and rows.

use super::GridErrorKind as Kind;
use super::cells::Cells;
use super::header::{Header, header, lacks_corner_cell};
use super::lines::{Cell, SAMPLED_WORDS, declared_separator, empty_cells, filled_width, line_end};
use super::lines::{numbers_and_words, pass_cell, separator, width};
use crate::picture::cursor::Cursor;

/// The cells that start every row and are no part of the grid.
pub(super) struct Margins<'a> {
    empty_columns: u32,
    index_columns: u32,
    first_row: Cursor<'a>,
    /// A title that is as wide as a row and holds a number, so that it may be a mistyped row.
    pub(super) doubtful_title: Option<Cursor<'a>>,
}

impl<'a> Margins<'a> {
    pub(super) const fn none(first_row: Cursor<'a>) -> Self {
        Self { empty_columns: 0, index_columns: 0, first_row, doubtful_title: None }
    }

    /// Passes the lines above the grid, and sets the separator.
    pub(super) const fn find(cells: &mut Cells<'a>, columns: u32) -> Result<Self, Kind> {
        let (start, mut declared) = (cells.cursor, None);
        let mut margins = Self::none(start);
        // A header with too few or too many names. It was a title if a header that fits follows.
        let mut misfit: Option<(Cursor<'a>, u32)> = None;
        while cells.find_row(&mut None) {
            let line = cells.cursor;
            let mut below = Cells { cursor: line_end(line), ..*cells };
            if below.find_row(&mut None) {
                below.separator = separator(below.cursor.rest, declared);
                if let Some(Header { empty_columns, index_columns, names }) = header(line, &below) {
                    if names == columns {
                        *cells = below;
                        return Ok(Self {
                            empty_columns,
                            index_columns,
                            ..Self::none(cells.cursor)
                        });
                    }
                    (misfit, cells.cursor) = (Some((line, names)), line_end(line));
                    continue;
                }
            }
            let (numbers, words) = numbers_and_words(line);
            let fills_a_row = numbers + words >= columns || numbers + words == SAMPLED_WORDS;
            if let Some(separator) = declared_separator(line.rest) {
                declared = Some(separator);
            } else if numbers > words && (words == 0 || fills_a_row) {
                cells.separator = separator(line.rest, declared);
                margins.first_row = line;
                let empty = empty_cells(line, cells.separator);
                if empty > 0 && width(line, cells.separator) == empty + columns {
                    margins.empty_columns = empty;
                }
                return unless_misfit(margins, misfit, cells, columns);
            } else if numbers > 0 && numbers + words == columns {
                margins.doubtful_title = Some(line);
            } else if numbers == 0 && filled_width(line, below.separator) == columns {
                misfit = None;
            }
            if declared_separator(line.rest).is_none() && lacks_corner_cell(line, &below, columns) {
                misfit = Some((line, columns - 1));
            }
            cells.cursor = line_end(line);
        }
        // With no row, there is no title either: the first word is the fault.
        cells.cursor = start;
        cells.find_row(&mut None);
        cells.separator = separator(cells.cursor.rest, declared);
        cells.cursor = start;
        unless_misfit(Self::none(start), misfit, cells, columns)
    }

    /// Moves from the row that was found to its first number.
    pub(super) const fn pass(&self, cells: &mut Cells<'a>) -> Result<(), Kind> {
        if cells.separator == b'\t' {
            cells.cursor = cells.cursor.at_line_start();
        }
        let mut passed = 0;
        while passed < self.empty_columns {
            if !matches!(pass_cell(&mut cells.cursor, cells.separator), Some(Cell::Empty)) {
                return cells.fault(self.first_row.at_line_start(), Kind::EmptyCell);
            }
            passed += 1;
        }
        while passed < self.empty_columns + self.index_columns {
            pass_cell(&mut cells.cursor, cells.separator);
            passed += 1;
        }
        Ok(())
    }
}

const fn unless_misfit<'a>(
    margins: Margins<'a>,
    misfit: Option<(Cursor<'a>, u32)>,
    cells: &mut Cells<'a>,
    expected: u32,
) -> Result<Margins<'a>, Kind> {
    match misfit {
        Some((header, found)) => cells.fault(header, Kind::HeaderWidth { expected, found }),
        None => Ok(margins),
    }
}
