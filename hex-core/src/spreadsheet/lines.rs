//! What a line looks like before it is read: its separator, and which cells hold words or numbers.

use crate::picture::cursor::Cursor;
use crate::picture::symbol::{is_invisible, is_odd_space};

/// How far into a line its separator is looked for.
const SAMPLED_BYTES: u32 = 256;
/// How many of a line's words tell a title from a row.
pub(super) const SAMPLED_WORDS: u32 = 16;

pub(super) enum Cell {
    Empty,
    /// It starts as a number does. One that is more than digits counts as the greatest.
    Number(u32),
    Text,
}

/// Passes a cell and its separator, unless the line ends here.
pub(super) const fn pass_cell(cursor: &mut Cursor<'_>, separator: u8) -> Option<Cell> {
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
pub(super) const fn empty_cells(line: Cursor<'_>, separator: u8) -> u32 {
    let (mut cursor, mut count) = (line.at_line_start(), 0);
    while separator != b' ' && matches!(pass_cell(&mut cursor, separator), Some(Cell::Empty)) {
        count += 1;
    }
    count
}

/// How many cells the line has, up to the last that holds anything.
pub(super) const fn width(line: Cursor<'_>, separator: u8) -> u32 {
    let (mut cursor, mut passed, mut width) = (line.at_line_start(), 0, 0);
    while let Some(cell) = pass_cell(&mut cursor, separator) {
        passed += 1;
        if !matches!(cell, Cell::Empty) {
            width = passed;
        }
    }
    width
}

/// How many cells the line has, from the first that holds anything to the last.
pub(super) const fn filled_width(line: Cursor<'_>, separator: u8) -> u32 {
    width(line, separator).saturating_sub(empty_cells(line, separator))
}

/// How many of the line's first words start as a number does, and how many do not.
pub(super) const fn numbers_and_words(mut line: Cursor<'_>) -> (u32, u32) {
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

pub(super) const fn line_end(mut line: Cursor<'_>) -> Cursor<'_> {
    while let [..=0x09 | 0x0b | 0x0c | 0x0e.., rest @ ..] = line.rest {
        line.rest = rest;
    }
    line
}

/// The separator that Excel's line `sep=;` names.
pub(super) const fn declared_separator(line: &[u8]) -> Option<u8> {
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
pub(super) const fn separator(mut row: &[u8], declared: Option<u8>) -> u8 {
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
