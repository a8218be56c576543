//! What lies above a grid's numbers and to their left: titles, a header, an index, empty columns.
//!
//! Nothing here is a guess, since what is left must have just the board's columns and rows.

use super::GridErrorKind as Kind;
use super::cells::Cells;
use super::header::{Header, above_labels, with_empty_corner};
use super::lines::{Cell, Outline, SAMPLED_WORDS, declared_separator};
use super::lines::{numbers_and_words, pass_cell, separator, text_len};
use crate::picture::cursor::Cursor;

/// How many lines may stand above a grid, since each takes the compiler time.
pub(super) const MOST_TITLES: u32 = 200;
/// Their bytes and those of the first two rows, besides `COLUMN_BYTES` for each of the board's columns.
const TITLE_BYTES: u64 = 12 * 1024;
const COLUMN_BYTES: u64 = 128;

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
        let mut misfit: Option<Header<'a>> = None;
        // The first and the last line of text since any such header.
        let mut titles: Option<(Cursor<'a>, Cursor<'a>)> = None;
        let (mut has_line, mut lines) = (cells.find_row(&mut None), 0);
        let mut bytes = text_len(cells.cursor);
        while has_line {
            let line = cells.cursor;
            has_line = cells.pass_line();
            bytes += text_len(cells.cursor);
            if lines > MOST_TITLES || bytes > TITLE_BYTES + COLUMN_BYTES * columns as u64 {
                return cells.fault(line, Kind::LongTitles);
            }
            lines += 1;
            if let Some(separator) = declared_separator(line.rest) {
                declared = Some(separator);
                continue;
            }
            cells.separator = separator(cells.cursor.rest, declared);
            let names = Outline::of(line, cells.separator);
            match if has_line { with_empty_corner(line, &names, cells) } else { None } {
                Some(header) if header.columns == columns => {
                    return Self::below(&header, cells, columns);
                }
                None => {}
                header => {
                    (misfit, titles) = (header, None);
                    continue;
                }
            }
            let (numbers, words) = numbers_and_words(line);
            let fills_a_row = numbers + words >= columns || numbers + words == SAMPLED_WORDS;
            if numbers > words && (words == 0 || fills_a_row) {
                let below = *cells;
                (cells.cursor, cells.separator) = (line, separator(line.rest, declared));
                if let Some(header) = header_of(cells, titles, &below, declared) {
                    misfit = Some(header);
                }
                let row = Outline::of(line, cells.separator);
                margins.last_row = line;
                margins.empty_columns = if row.len == columns { row.empty } else { 0 };
                return if let Some(header) = misfit {
                    Self::below(&header, cells, columns)
                } else {
                    Ok(margins)
                };
            } else if numbers > 0 && numbers + words == columns {
                margins.doubtful_title = Some(line);
            } else if numbers == 0 && names.len == columns {
                misfit = None;
            }
            titles = Some((if let Some((first, _)) = titles { first } else { line }, line));
        }
        // With no row, there is no title either: the first word is the fault.
        cells.cursor = start;
        cells.find_row(&mut None);
        cells.separator = separator(cells.cursor.rest, declared);
        cells.cursor = start;
        if let Some(header) = misfit {
            Self::below(&header, cells, columns)
        } else {
            Ok(Self::none(start))
        }
    }

    /// Moves to the rows of `header`, if they have the board's columns beside their index.
    const fn below(
        header: &Header<'a>,
        cells: &mut Cells<'a>,
        expected: u32,
    ) -> Result<Self, Kind> {
        let Header { line, rows, empty_columns, index_columns, columns, is_doubtful } = *header;
        if columns != expected {
            return cells.fault(line, Kind::HeaderWidth { expected, found: columns });
        }
        *cells = rows;
        let doubtful_title = if is_doubtful { Some(line) } else { None };
        Ok(Self { empty_columns, index_columns, last_row: line, doubtful_title })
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

/// The header that shows an index, given the `first` line that looks like a row. It is among the
/// `titles`, or is that very line, as in a pivot table, whose index may be named on the line `below`.
const fn header_of<'a>(
    first: &Cells<'a>,
    titles: Option<(Cursor<'a>, Cursor<'a>)>,
    below: &Cells<'a>,
    declared: Option<u8>,
) -> Option<Header<'a>> {
    if let Some((top, bottom)) = titles {
        if let Some(header) = above_labels(top, bottom, first) {
            return Some(header);
        }
    }
    let mut rows = *below;
    if numbers_and_words(rows.cursor).0 == 0 {
        rows.pass_line();
        rows.separator = separator(rows.cursor.rest, declared);
    }
    above_labels(first.cursor, first.cursor, &rows)
}
