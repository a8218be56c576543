//! Headers that show a table to have an index. The board has no say in that, or an index would
//! stand in for a column that is missing.

use super::cells::Cells;
use super::lines::{Outline, declared_separator, empty_cells, pass_cell};
use crate::picture::cursor::Cursor;

/// Fewer rows than this may well count up by chance.
const COUNTED_ROWS: u64 = 3;

pub(super) struct Header<'a> {
    pub(super) line: Cursor<'a>,
    pub(super) rows: Cells<'a>,
    pub(super) empty_columns: u32,
    pub(super) index_columns: u32,
    /// The columns beside the index.
    pub(super) columns: u32,
    /// Whether it may be a row that has lost its label.
    pub(super) is_doubtful: bool,
}

/// `line` as a header, if its corner is empty and `rows` have labels in that place.
pub(super) const fn with_empty_corner<'a>(
    line: Cursor<'a>,
    names: &Outline,
    rows: &Cells<'a>,
) -> Option<Header<'a>> {
    if names.empty == 0 || !names.has_word && !names.counts_up {
        return None;
    }
    let empty_columns = empty_cells(rows.cursor, rows.separator);
    let index_columns @ 1.. = names.empty.saturating_sub(empty_columns) else { return None };
    let is_doubtful = !names.has_word && !matches!(label(rows, empty_columns), Some(0));
    Some(Header {
        line,
        rows: *rows,
        empty_columns,
        index_columns,
        columns: names.len,
        is_doubtful,
    })
}

/// A header among the lines from `first` to `last`, if `rows` start with a column that counts up or
/// is set apart. A header names every other column, so a shorter line is a title.
pub(super) const fn above_labels<'a>(
    first: Cursor<'a>,
    last: Cursor<'a>,
    rows: &Cells<'a>,
) -> Option<Header<'a>> {
    let (mut above, empty_columns) =
        (Cells { cursor: first, ..*rows }, empty_cells(rows.cursor, rows.separator));
    let counts = counts_up(rows, empty_columns);
    if !counts && !is_set_apart(last, rows) {
        return None;
    }
    let columns @ 1.. = Outline::of(rows.cursor, rows.separator).len.saturating_sub(1) else {
        return None;
    };
    loop {
        let (line, names) = (above.cursor, Outline::of(above.cursor, rows.separator));
        let lacks_corner = names.len == columns && (names.has_word || names.counts_up);
        let names_index = names.len > columns && names.has_word && counts;
        if (lacks_corner || names_index) && declared_separator(line.rest).is_none() {
            let (rows, index_columns, is_doubtful) = (*rows, 1, false);
            return Some(Header { line, rows, empty_columns, index_columns, columns, is_doubtful });
        }
        if line.rest.len() <= last.rest.len() || !above.pass_line() {
            return None;
        }
    }
}

/// Whether the labels count up by one from 0 or 1, from this row to the last.
const fn counts_up(first: &Cells<'_>, empty_columns: u32) -> bool {
    let Some(start @ (0 | 1)) = label(first, empty_columns) else { return false };
    let (mut row, mut count) = (*first, 1);
    while row.pass_line() {
        match label(&row, empty_columns) {
            Some(number) if number == start + count => count += 1,
            Some(_) => return false,
            None => break,
        }
    }
    count >= COUNTED_ROWS
}

const fn label(row: &Cells<'_>, mut empty_columns: u32) -> Option<u64> {
    let mut row = Cells { cursor: row.cursor.at_line_start(), ..*row };
    while empty_columns > 0 {
        pass_cell(&mut row.cursor, row.separator);
        empty_columns -= 1;
    }
    if let Ok(number) = row.read::<i64>() { number } else { None }
}

/// Whether `row` starts with a label that alone is quoted, as in R's `write.table`, or with a 0
/// to the left of its `header`, as pandas prints.
const fn is_set_apart(header: Cursor<'_>, row: &Cells<'_>) -> bool {
    let mut cursor = row.cursor;
    match cursor.rest {
        [b'"', b'0'..=b'9', ..] => {
            pass_cell(&mut cursor, row.separator);
            matches!(cursor.rest, [b'0'..=b'9' | b'-', ..])
        }
        [b'0', b' ', ..] => row.separator == b' ' && header.place().1 > cursor.place().1,
        _ => false,
    }
}
