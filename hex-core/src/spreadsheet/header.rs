//! Headers that show a table to have an index. The board has no say in that, or an index would
//! stand in for a column that is missing.

use super::cells::Cells;
use super::lines::{Outline, empty_cells, pass_cell, separator};
use crate::picture::cursor::Cursor;

/// Fewer rows than this may well count up by chance.
const COUNTED_ROWS: u64 = 3;

pub(super) struct Header<'a> {
    pub(super) rows: Cells<'a>,
    pub(super) empty_columns: u32,
    pub(super) index_columns: u32,
    /// The columns beside the index.
    pub(super) columns: u32,
    /// Whether it may be a row that has lost its label.
    pub(super) is_doubtful: bool,
}

/// `line` as a header, if the rows `below` start with an index: a column that counts up, or that
/// the header has no name for.
pub(super) const fn header<'a>(
    line: Cursor<'_>,
    names: &Outline,
    below: &Cells<'a>,
) -> Option<Header<'a>> {
    if !names.has_word && !names.counts_up {
        return None;
    }
    let (mut rows, empty_columns) = (*below, empty_cells(below.cursor, below.separator));
    let mut counts = counts_up(&rows, empty_columns);
    // pandas may give the index's name a line of its own.
    if !counts && rows.pass_line() {
        rows.separator = separator(rows.cursor.rest, None);
        counts = counts_up(&rows, empty_columns) && is_lone_word(below.cursor, rows.separator);
    }
    let (index_columns, columns) = if names.empty > empty_columns {
        (names.empty - empty_columns, names.len)
    } else if counts || is_set_apart(line, below) {
        let row = if counts { &rows } else { below };
        let names = Outline::of(line, row.separator);
        let columns = Outline::of(row.cursor, row.separator).len.saturating_sub(1);
        // A shorter line is a title, and numbers as wide as a row are a row.
        if columns == 0 || names.len < columns || names.len > columns && !(names.has_word && counts)
        {
            return None;
        }
        (1, columns)
    } else {
        return None;
    };
    let rows = if counts { rows } else { *below };
    let is_doubtful = !names.has_word && !matches!(label(&rows, empty_columns), Some(0));
    Some(Header { rows, empty_columns, index_columns, columns, is_doubtful })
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

const fn is_lone_word(line: Cursor<'_>, separator: u8) -> bool {
    matches!(Outline::of(line, separator), Outline { len: 1, has_word: true, .. })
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
