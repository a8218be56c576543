//! What a line looks like before it is read: its separator, and which cells hold words or numbers.

use crate::picture::cursor::Cursor;
use crate::picture::symbol::{is_invisible, is_odd_space};

/// How far into a line its separator is looked for.
const SAMPLED_BYTES: u32 = 256;
/// How many of a line's words tell a title from a row.
pub(super) const SAMPLED_WORDS: u32 = 16;

/// Stands for a character that takes no room. No ASCII text has this byte.
const UNSEEN: u8 = 0x80;

#[derive(Clone, Copy)]
pub(super) enum Cell {
    Empty,
    /// It starts as a number does. One that is more than digits counts as the greatest.
    Number(u32),
    Text,
}

/// Passes a cell and its separator, unless the line ends here. ASCII takes no call.
pub(super) const fn pass_cell(cursor: &mut Cursor<'_>, separator: u8) -> Option<Cell> {
    let (mut cell, mut quoted, start) = (Cell::Empty, false, cursor.rest.len());
    loop {
        let symbol = match cursor.rest {
            [] | [b'\r' | b'\n', ..] if cursor.rest.len() == start => return None,
            [] | [b'\r' | b'\n', ..] => return Some(cell),
            [byte @ ..0x80, rest @ ..] => {
                cursor.rest = rest;
                *byte
            }
            _ => pass_wide(cursor),
        };
        cell = match (symbol, cell) {
            (b'"', _) => {
                quoted = !quoted;
                cell
            }
            (b' ' | b'\t', Cell::Empty) if separator == b' ' => cell,
            (b'\t', _) if separator == b' ' && !quoted => return Some(cell),
            _ if symbol == separator && !quoted => return Some(cell),
            (b' ' | b'\t' | UNSEEN, _) | (_, Cell::Text) => cell,
            (b'0'..=b'9', Cell::Empty) => Cell::Number((symbol - b'0') as u32),
            (b'0'..=b'9', Cell::Number(number @ ..100_000)) => {
                Cell::Number(number * 10 + (symbol - b'0') as u32)
            }
            (b'+' | b'-' | b'.', _) | (_, Cell::Number(_)) => Cell::Number(u32::MAX),
            _ => Cell::Text,
        };
    }
}

/// Passes a character beyond ASCII, and gives the byte that plays its part.
const fn pass_wide(cursor: &mut Cursor<'_>) -> u8 {
    let symbol = cursor.peek();
    cursor.advance();
    match symbol {
        Some('\u{2212}') => b'-',
        Some(symbol) if is_odd_space(symbol) => b' ',
        Some(symbol) if is_invisible(symbol) => UNSEEN,
        _ => b'a',
    }
}

/// How many empty cells start the line. White space cannot mark any.
pub(super) const fn empty_cells(line: Cursor<'_>, separator: u8) -> u32 {
    let (mut cursor, mut count) = (line.at_line_start(), 0);
    while separator != b' ' && matches!(pass_cell(&mut cursor, separator), Some(Cell::Empty)) {
        count += 1;
    }
    count
}

/// What the cells of a line hold.
pub(super) struct Outline {
    /// The empty cells that start it.
    pub(super) empty: u32,
    /// Its cells from the first that holds anything to the last.
    pub(super) len: u32,
    pub(super) has_word: bool,
    /// Whether those cells count up by one from 0 or 1.
    pub(super) counts_up: bool,
}

impl Outline {
    pub(super) const fn of(line: Cursor<'_>, separator: u8) -> Self {
        let mut outline = Self { empty: 0, len: 0, has_word: false, counts_up: true };
        let (mut cursor, mut passed, mut first) = (line.at_line_start(), 0, 0);
        while let Some(cell) = pass_cell(&mut cursor, separator) {
            passed += 1;
            match cell {
                Cell::Empty if outline.len == 0 => outline.empty = passed,
                Cell::Empty => continue,
                Cell::Number(number @ (0 | 1)) if outline.len == 0 => first = number,
                Cell::Number(number) if number == first + outline.len => {}
                Cell::Number(_) => outline.counts_up = false,
                Cell::Text => outline.has_word = true,
            }
            outline.len = passed - outline.empty;
        }
        outline
    }
}

/// How many of the line's first words start as a number does, and how many do not.
pub(super) const fn numbers_and_words(mut line: Cursor<'_>) -> (u32, u32) {
    let (mut numbers, mut words, mut in_word) = (0, 0, false);
    while numbers + words < SAMPLED_WORDS {
        let symbol = match line.rest {
            [] | [b'\r' | b'\n', ..] => break,
            [byte @ ..0x80, rest @ ..] => {
                line.rest = rest;
                *byte
            }
            _ => pass_wide(&mut line),
        };
        match symbol {
            b' ' | b'\t' | b'"' | b',' | b';' | UNSEEN => in_word = false,
            _ if in_word => {}
            b'0'..=b'9' => (numbers, in_word) = (numbers + 1, true),
            b'+' | b'-' | b'.' if matches!(line.rest, [b'0'..=b'9' | b'.', ..]) => {}
            _ => (words, in_word) = (words + 1, true),
        }
    }
    (numbers, words)
}

pub(super) const fn line_end(mut line: Cursor<'_>) -> Cursor<'_> {
    while let [..=0x09 | 0x0b | 0x0c | 0x0e.., rest @ ..] = line.rest {
        line.rest = rest;
    }
    line
}

/// The line's bytes, without the empty cells that end it.
pub(super) const fn text_len(line: Cursor<'_>) -> u64 {
    let start = line.at_line_start().rest;
    let len = start.len().saturating_sub(line_end(line).rest.len());
    let Some((mut text, _)) = start.split_at_checked(len) else { return 0 };
    while let [rest @ .., b',' | b';' | b'\t' | b' ' | b'"'] = text {
        text = rest;
    }
    text.len() as u64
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
