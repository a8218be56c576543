//! What lies above a grid's numbers and to their left: titles, a header, an index, empty columns.
//!
//! Nothing here is a guess, since what is left must have just the board's columns and rows.

use super::GridErrorKind as Kind;
use super::cells::Cells;
use crate::picture::cursor::Cursor;
use crate::picture::symbol::{is_invisible, is_odd_space};

/// How far into a line its separator is looked for.
const SAMPLED_BYTES: u32 = 256;
/// How many of a line's words tell a title from a row.
const SAMPLED_WORDS: u32 = 16;

/// The cells that start every row and are no part of the grid.
pub(super) struct Margins<'a> {
    empty_columns: u32,
    has_index: bool,
    first_row: Cursor<'a>,
    /// A title that is as wide as a row and holds a number, so that it may be a mistyped row.
    pub(super) doubtful_title: Option<Cursor<'a>>,
}

impl<'a> Margins<'a> {
    pub(super) const fn none(first_row: Cursor<'a>) -> Self {
        Self { empty_columns: 0, has_index: false, first_row, doubtful_title: None }
    }

    /// Passes the lines above the grid, and sets the separator.
    pub(super) const fn find(cells: &mut Cells<'a>, columns: u32) -> Self {
        let (start, mut declared) = (cells.cursor, None);
        let mut margins = Self::none(start);
        while cells.find_row(&mut None) {
            let line = cells.cursor;
            let mut below = Cells { cursor: line_end(line), ..*cells };
            if below.find_row(&mut None) {
                below.separator = separator(below.cursor.rest, declared);
                if let Some(empty_columns) = columns_before_index(line, &below, columns) {
                    *cells = below;
                    return Self { empty_columns, has_index: true, ..Self::none(cells.cursor) };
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
                return margins;
            } else if numbers > 0 && numbers + words == columns {
                margins.doubtful_title = Some(line);
            }
            cells.cursor = line_end(line);
        }
        // With no row, there is no title either: the first word is the fault.
        cells.cursor = start;
        cells.find_row(&mut None);
        cells.separator = separator(cells.cursor.rest, declared);
        cells.cursor = start;
        Self::none(start)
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
        if self.has_index {
            pass_cell(&mut cells.cursor, cells.separator);
        }
        Ok(())
    }
}

/// How many empty columns precede the index, if `line` is a header with an empty corner and `below`
/// has a label in that place. A header's names are all words, or count up from 0 or 1.
const fn columns_before_index(line: Cursor<'_>, below: &Cells<'_>, columns: u32) -> Option<u32> {
    let separator = below.separator;
    let margin = empty_cells(line, separator);
    if margin == 0
        || empty_cells(below.cursor, separator) + 1 != margin
        || width(line, separator) != margin + columns
        || width(below.cursor, separator) != margin + columns
    {
        return None;
    }
    let (mut cursor, mut column) = (line.at_line_start(), 0);
    let (mut words, mut from_zero, mut from_one) = (0, 0, 0);
    while let Some(cell) = pass_cell(&mut cursor, separator) {
        match cell {
            Cell::Empty => continue,
            Cell::Text => words += 1,
            Cell::Number(number) if number == column => from_zero += 1,
            Cell::Number(number) => from_one += (number == column + 1) as u32,
        }
        column += 1;
    }
    let is_header = words == columns || from_zero == columns || from_one == columns;
    if is_header { Some(margin - 1) } else { None }
}

enum Cell {
    Empty,
    /// It starts as a number does. One that is more than digits counts as the greatest.
    Number(u32),
    Text,
}

/// Passes a cell and its separator, unless the line ends here.
const fn pass_cell(cursor: &mut Cursor<'_>, separator: u8) -> Option<Cell> {
    let (mut cell, mut quoted) = (None, false);
    while let Some(symbol) = cursor.peek() {
        cursor.advance();
        let so_far = if let Some(cell) = cell { cell } else { Cell::Empty };
        if symbol == separator as char && !quoted {
            return Some(so_far);
        }
        quoted ^= symbol == '"';
        cell = Some(match (so_far, symbol) {
            (Cell::Empty, '0'..='9') => Cell::Number(symbol as u32 - '0' as u32),
            (Cell::Number(number), '0'..='9') => {
                Cell::Number(number.saturating_mul(10).saturating_add(symbol as u32 - '0' as u32))
            }
            (cell, _) if is_padding(symbol) => cell,
            (Cell::Empty, _) if !starts_number(symbol) => Cell::Text,
            (Cell::Text, _) => Cell::Text,
            _ => Cell::Number(u32::MAX),
        });
    }
    cell
}

/// How many empty cells start the line. White space cannot mark any.
const fn empty_cells(line: Cursor<'_>, separator: u8) -> u32 {
    let (mut cursor, mut count) = (line.at_line_start(), 0);
    while separator != b' ' && matches!(pass_cell(&mut cursor, separator), Some(Cell::Empty)) {
        count += 1;
    }
    count
}

/// How many cells the line has, up to the last that holds anything.
const fn width(line: Cursor<'_>, separator: u8) -> u32 {
    let (mut cursor, mut passed, mut width) = (line.at_line_start(), 0, 0);
    while let Some(cell) = pass_cell(&mut cursor, separator) {
        passed += 1;
        if !matches!(cell, Cell::Empty) {
            width = passed;
        }
    }
    width
}

/// How many of the line's first words start as a number does, and how many do not.
const fn numbers_and_words(mut line: Cursor<'_>) -> (u32, u32) {
    let (mut numbers, mut words, mut in_word) = (0, 0, false);
    while let (Some(symbol), ..SAMPLED_WORDS) = (line.peek(), numbers + words) {
        line.advance();
        match symbol {
            _ if is_padding(symbol) || matches!(symbol, ',' | ';') => in_word = false,
            '0'..='9' if !in_word => (numbers, in_word) = (numbers + 1, true),
            _ if in_word
                || starts_number(symbol) && matches!(line.rest, [b'0'..=b'9' | b'.', ..]) => {}
            _ => (words, in_word) = (words + 1, true),
        }
    }
    (numbers, words)
}

const fn starts_number(symbol: char) -> bool {
    matches!(symbol, '+' | '-' | '\u{2212}' | '.')
}

const fn is_padding(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '"') || is_odd_space(symbol) || is_invisible(symbol)
}

const fn line_end(mut line: Cursor<'_>) -> Cursor<'_> {
    while let [..=0x09 | 0x0b | 0x0c | 0x0e.., rest @ ..] = line.rest {
        line.rest = rest;
    }
    line
}

/// The separator that Excel's line `sep=;` names.
const fn declared_separator(line: &[u8]) -> Option<u8> {
    let ([0xef, 0xbb, 0xbf, line @ ..] | line) = line;
    let ([b'"', line @ ..] | line) = line;
    match line {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', mark @ (b',' | b';' | b'\t'), ..] => {
            Some(*mark)
        }
        _ => None,
    }
}

/// What separates the cells of `row`. Beside a semicolon or a tab, a comma is a decimal mark.
const fn separator(mut row: &[u8], declared: Option<u8>) -> u8 {
    if let Some(separator) = declared {
        return separator;
    }
    let (mut found, mut quoted, mut sampled) = (b' ', false, 0);
    // A tab is padding, unless it is all that parts two cells.
    let (mut after_cell, mut after_tab) = (false, false);
    while let ([byte, rest @ ..], ..SAMPLED_BYTES) = (row, sampled) {
        match *byte {
            b'\r' | b'\n' => break,
            b' ' | 0x80.. => {}
            b';' if !quoted => return b';',
            b',' if !quoted => (found, after_cell, after_tab) = (b',', false, false),
            b'\t' => after_tab = after_cell,
            _ if after_tab => return b'\t',
            _ => (after_cell, quoted) = (true, quoted ^ (*byte == b'"')),
        }
        (row, sampled) = (rest, sampled + 1);
    }
    found
}
