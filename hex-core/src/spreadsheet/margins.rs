//! What lies above a grid's numbers and to their left: titles, a header, an index, empty columns.
//!
//! Nothing here is a guess, since what is left must have just the board's columns and rows.

use super::GridErrorKind as Kind;
use super::cells::Cells;
use super::header::{Header, header};
use super::lines::{Cell, Outline, SAMPLED_WORDS, declared_separator};
use super::lines::{numbers_and_words, pass_cell, separator};
use crate::picture::cursor::Cursor;

/// The most lines of text that may stand above a grid, since each takes the compiler time.
pub(super) const MOST_TITLES: u32 = 200;

/// The cells that start every row and are no part of the grid.
pub(super) struct Margins<'a> {
    empty_columns: u32,
    index_columns: u32,
    last_row: Cursor<'a>,
    /// A line above the grid that is as wide as a row and holds a number, so that it may be a
    /// mistyped row.
    pub(super) doubtful_title: Option<Cursor<'a>>,
}

impl<'a> Margins<'a> {
    pub(super) const fn none(first_row: Cursor<'a>) -> Self {
        Self { empty_columns: 0, index_columns: 0, last_row: first_row, doubtful_title: None }
    }

    /// Passes the lines above the grid, and sets the separator.
    pub(super) const fn find(cells: &mut Cells<'a>, columns: u32) -> Result<Self, Kind> {
        let (start, mut declared) = (cells.cursor, None);
        let mut margins = Self::none(start);
        // A header with too few or too many names. It was a title if a header that fits follows.
        let mut misfit: Option<(Cursor<'a>, u32)> = None;
        let (mut has_line, mut titles) = (cells.find_row(&mut None), 0);
        while has_line {
            let line = cells.cursor;
            if titles > MOST_TITLES {
                return Err(Kind::TooManyTitles);
            }
            (has_line, titles) = (cells.pass_line(), titles + 1);
            if let Some(separator) = declared_separator(line.rest) {
                declared = Some(separator);
                continue;
            }
            cells.separator = separator(cells.cursor.rest, declared);
            let names = Outline::of(line, cells.separator);
            match if has_line { header(line, &names, cells) } else { None } {
                Some(header) if header.columns == columns => {
                    let Header { rows, empty_columns, index_columns, is_doubtful, .. } = header;
                    let doubtful_title = if is_doubtful { Some(line) } else { None };
                    *cells = rows;
                    return Ok(Self {
                        empty_columns,
                        index_columns,
                        last_row: line,
                        doubtful_title,
                    });
                }
                Some(header) => {
                    misfit = Some((line, header.columns));
                    continue;
                }
                None => {}
            }
            let (numbers, words) = numbers_and_words(line);
            let fills_a_row = numbers + words >= columns || numbers + words == SAMPLED_WORDS;
            if numbers > words && (words == 0 || fills_a_row) {
                let separator = separator(line.rest, declared);
                let row =
                    if separator == cells.separator { names } else { Outline::of(line, separator) };
                (cells.cursor, cells.separator, margins.last_row) = (line, separator, line);
                if row.len == columns {
                    margins.empty_columns = row.empty;
                }
                return unless_misfit(margins, misfit, cells, columns);
            } else if numbers > 0 && numbers + words == columns {
                margins.doubtful_title = Some(line);
            } else if numbers == 0 && names.len == columns {
                misfit = None;
            }
        }
        // With no row, there is no title either: the first word is the fault.
        cells.cursor = start;
        cells.find_row(&mut None);
        cells.separator = separator(cells.cursor.rest, declared);
        cells.cursor = start;
        unless_misfit(Self::none(start), misfit, cells, columns)
    }

    /// Moves from the row that was found to its first number.
    pub(super) const fn pass(&mut self, cells: &mut Cells<'a>) -> Result<(), Kind> {
        if cells.separator == b'\t' {
            cells.cursor = cells.cursor.at_line_start();
        }
        let mut passed = 0;
        while passed < self.empty_columns {
            if !matches!(pass_cell(&mut cells.cursor, cells.separator), Some(Cell::Empty)) {
                return cells.fault(self.last_row.at_line_start(), Kind::EmptyCell);
            }
            passed += 1;
        }
        self.last_row = cells.cursor;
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
