//! Headers that show a table to have an index. The board has no say in that, or an index would
//! stand in for a column that is missing.

use super::cells::Cells;
use super::lines::{Cell, empty_cells, numbers_and_words, pass_cell, width};
use crate::picture::cursor::Cursor;

pub(super) struct Header {
    pub(super) empty_columns: u32,
    pub(super) index_columns: u32,
    pub(super) names: u32,
}

/// `line` as a header, if its corner is empty and `below` has labels in that place. Its names have
/// a word among them, or count up from 0 or 1.
pub(super) const fn header(line: Cursor<'_>, below: &Cells<'_>) -> Option<Header> {
    let separator = below.separator;
    let margin = empty_cells(line, separator);
    let empty_columns = empty_cells(below.cursor, separator);
    if margin <= empty_columns {
        return None;
    }
    let names = width(line, separator).saturating_sub(margin);
    let (mut cursor, mut column) = (line.at_line_start(), 0);
    let (mut has_word, mut from_zero, mut from_one) = (numbers_and_words(line).1 > 0, 0, 0);
    while let Some(cell) = pass_cell(&mut cursor, separator) {
        match cell {
            Cell::Empty => continue,
            Cell::Text => has_word = true,
            Cell::Number(number) if number == column => from_zero += 1,
            Cell::Number(number) => from_one += (number == column + 1) as u32,
        }
        column += 1;
    }
    if has_word || from_zero == names || from_one == names {
        Some(Header { empty_columns, index_columns: margin - empty_columns, names })
    } else {
        None
    }
}

/// Whether `line` names all but one of `columns`, and `below` starts with an index: one that alone
/// is quoted, as in R's `write.table`, or a 0 under a blank corner, as pandas prints.
pub(super) const fn lacks_corner_cell(line: Cursor<'_>, below: &Cells<'_>, columns: u32) -> bool {
    let (mut row, separator) = (below.cursor, below.separator);
    let starts_with_index = match row.rest {
        [b'"', b'0'..=b'9', ..] => {
            pass_cell(&mut row, separator);
            matches!(row.rest, [b'0'..=b'9' | b'-', ..])
        }
        [b'0', b' ', ..] => separator == b' ' && indent(line) > indent(row),
        _ => false,
    };
    starts_with_index && filled_cells(line, separator) + 1 == columns
}

const fn indent(line: Cursor<'_>) -> u32 {
    line.place().1
}

const fn filled_cells(mut line: Cursor<'_>, separator: u8) -> u32 {
    let mut count = 0;
    while let Some(cell) = pass_cell(&mut line, separator) {
        count += !matches!(cell, Cell::Empty) as u32;
    }
    count
}
