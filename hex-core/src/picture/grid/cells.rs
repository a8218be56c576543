//! A grid's text, cell by cell. After a fault, the cursor is on it.
//!
//! An ordinary cell is read without a call, since const evaluation pays for each.

use super::GridErrorKind as Kind;
use crate::picture::cursor::Cursor;
use crate::picture::symbol::{is_invisible, is_odd_space};
use crate::support::control::ok;
use crate::support::whole::Whole;

/// How far into the first row its separator is looked for.
const SAMPLED_BYTES: u32 = 256;

pub(super) struct Cells<'a> {
    pub(super) cursor: Cursor<'a>,
    /// A comma, a semicolon, a tab, or a space for any run of white space.
    separator: u8,
    /// Whether a tab that starts a line is indentation, and not the end of an empty cell.
    indented: bool,
    /// Whether a separator other than a space followed the last cell.
    pub(super) separated: bool,
}

/// Passes the white space around a cell, and tells whether there was any.
macro_rules! skip_padding {
    ($cells:expr) => {{
        let mut skipped = false;
        loop {
            match $cells.cursor.rest {
                [b'!'..0x80, ..] => break skipped,
                [b' ', b' ', b' ', b' ', rest @ ..] | [b' ', rest @ ..] => {
                    $cells.cursor.rest = rest
                }
                [b'\t', rest @ ..] if $cells.separator != b'\t' => $cells.cursor.rest = rest,
                [0x80..=0xff, ..] => match $cells.skip_unseen() {
                    Some(true) => {}
                    Some(false) => continue,
                    None => break skipped,
                },
                _ => break skipped,
            }
            skipped = true;
        }
    }};
}

impl<'a> Cells<'a> {
    pub(super) const fn new(text: &'a str) -> Self {
        Self { cursor: Cursor::new(text), separator: b' ', indented: false, separated: false }
    }

    /// Moves to the next row that holds anything, and tells whether there is one. Rows of empty
    /// cells are passed, and `empty_row` is set to the first.
    pub(super) const fn find_row(&mut self, empty_row: &mut Option<Cursor<'a>>) -> bool {
        loop {
            self.cursor.skip_white_space();
            let start = self.cursor;
            let has_cells = self.skip_empty_cells();
            match self.cursor.rest {
                [] => return false,
                [b'\r' | b'\n', ..] if has_cells && empty_row.is_none() => *empty_row = Some(start),
                [b'\r' | b'\n', ..] => {}
                _ => {
                    self.cursor = start;
                    return true;
                }
            }
        }
    }

    /// Begins the row that was found. The first one decides the separator.
    pub(super) const fn start_row(&mut self, is_first: bool) -> Result<(), Kind> {
        let line = self.cursor.at_line_start();
        let starts_with_tab = matches!(line.rest, [b'\t', ..]);
        if is_first {
            self.separator = separator(self.cursor.rest);
            // An indented literal opens with a line break, and an export does not.
            self.indented = starts_with_tab && line.place().0 > 1;
        }
        if starts_with_tab && self.separator == b'\t' && !self.indented {
            return self.fault(line, Kind::EmptyCell);
        }
        Ok(())
    }

    /// Passes the empty cells that end a row, and tells whether the line ends there.
    pub(super) const fn end_row(&mut self) -> bool {
        self.skip_empty_cells();
        self.cursor.peek().is_none()
    }

    /// The next number in two's complement, or `None` at the end of the line.
    pub(super) const fn read<T: Whole>(&mut self) -> Result<Option<u64>, Kind> {
        skip_padding!(self);
        let start = self.cursor;
        let (quoted, negative) = match self.cursor.rest {
            [b'0'..=b'9', ..] => (false, false),
            [] | [b'\r' | b'\n', ..] => return Ok(None),
            _ => ok!(self.open_cell()),
        };
        let (mut value, mut rest) = (0_u64, self.cursor.rest);
        while let [digit @ b'0'..=b'9', tail @ ..] = rest {
            if value >= u64::MAX / 10 && (value > u64::MAX / 10 || *digit > b'5') {
                return self.out_of_range::<T>(start, negative);
            }
            value = value * 10 + (*digit - b'0') as u64;
            rest = tail;
        }
        self.cursor.rest = rest;
        self.separated = false;
        match rest {
            [byte, tail @ ..] if *byte == self.separator && !quoted => {
                (self.cursor.rest, self.separated) = (tail, *byte != b' ');
            }
            _ => ok!(self.close_cell(start, quoted, value)),
        }
        if !negative && value <= T::GREATEST {
            Ok(Some(value))
        } else if negative && value <= const { T::LEAST.unsigned_abs() } {
            Ok(Some(value.wrapping_neg()))
        } else {
            self.out_of_range::<T>(start, negative)
        }
    }

    /// Passes what is before a cell's digits, and tells whether that was a quote and a minus.
    const fn open_cell(&mut self) -> Result<(bool, bool), Kind> {
        let (start, mut quoted) = (self.cursor, false);
        if let [b'"', rest @ ..] = self.cursor.rest {
            (self.cursor.rest, quoted) = (rest, true);
            skip_padding!(self);
        }
        let sign = self.cursor;
        let negative = matches!(sign.rest, [b'-', ..] | [0xe2, 0x88, 0x92, ..]);
        match sign.rest {
            [b'-' | b'+', rest @ ..] => self.cursor.rest = rest,
            _ if negative => self.cursor.advance(),
            _ => {}
        }
        let kind = match (self.cursor.rest, sign.rest) {
            ([b'0'..=b'9', ..], _) => return Ok((quoted, negative)),
            ([b'.', b'0'..=b'9', ..], _) => Kind::Fraction,
            (_, [b'"', ..]) => Kind::EmptyCell,
            (_, [byte, ..]) if *byte == self.separator && !quoted => Kind::EmptyCell,
            _ => {
                self.cursor = sign;
                return Err(self.stray());
            }
        };
        self.fault(start, kind)
    }

    /// Passes what follows the digits of `value`, up to the next cell.
    const fn close_cell(
        &mut self,
        start: Cursor<'a>,
        quoted: bool,
        value: u64,
    ) -> Result<(), Kind> {
        let may_group = 0 < value && value < 1000;
        ok!(self.skip_zero_decimals(start, may_group));
        let mut padded = skip_padding!(self);
        if quoted || self.separator != b' ' || !padded {
            let group = match self.cursor.rest {
                [b'\'' | b'_', rest @ ..] | [0xe2, 0x80, 0x99, rest @ ..] | rest => rest,
            };
            if may_group && is_group(group) {
                return self.fault(start, Kind::GroupedDigits);
            }
        }
        if quoted {
            let [b'"', rest @ ..] = self.cursor.rest else {
                return Err(match self.cursor.peek() {
                    None | Some(',' | ';' | '\t' | '0'..='9') => Kind::UnclosedQuote,
                    Some(symbol) => Kind::UnknownSymbol(symbol),
                });
            };
            self.cursor.rest = rest;
            padded = skip_padding!(self);
        }
        match self.cursor.rest {
            [] | [b'\r' | b'\n', ..] => {}
            [byte, rest @ ..] if *byte == self.separator => {
                (self.cursor.rest, self.separated) = (rest, true);
            }
            _ if padded && self.separator == b' ' => {}
            [b'-' | b'"', ..] if padded => {
                return Err(Kind::ExpectedSeparator(self.separator as char));
            }
            _ => return Err(self.stray()),
        }
        Ok(())
    }

    /// Passes the `.0` of `3.0`, and refuses any other ending of a number.
    const fn skip_zero_decimals(&mut self, start: Cursor<'a>, may_group: bool) -> Result<(), Kind> {
        let (mut rest, mut fault) = (self.cursor.rest, None);
        if let [b'.' | b',', decimals @ ..] = rest {
            let mut digits = decimals;
            while let [digit @ b'0'..=b'9', tail @ ..] = digits {
                if *digit != b'0' {
                    fault = Some(Kind::Fraction);
                }
                (rest, digits) = (tail, tail);
            }
            if may_group && is_group(decimals) {
                fault = Some(Kind::GroupedDigits);
            }
        }
        self.cursor.rest = rest;
        match (rest, fault) {
            ([b'e' | b'E', b'+' | b'-' | b'0'..=b'9', ..], _) => self.fault(start, Kind::Exponent),
            (_, Some(kind)) => self.fault(start, kind),
            (_, None) => Ok(()),
        }
    }

    /// The fault in what is next, which does not belong there.
    const fn stray(&self) -> Kind {
        match self.cursor.peek() {
            None => Kind::UnclosedQuote,
            Some(',' | ';' | '\t' | '0'..='9') => Kind::ExpectedSeparator(self.separator as char),
            Some(symbol) => Kind::UnknownSymbol(symbol),
        }
    }

    /// Passes separators, empty quotes and padding, and tells whether it was more than padding.
    const fn skip_empty_cells(&mut self) -> bool {
        let mut has_cells = false;
        loop {
            let mut rest = self.cursor.rest;
            loop {
                match rest {
                    [b',' | b';', tail @ ..] | [b'"', b'"', tail @ ..] => {
                        (rest, has_cells) = (tail, true);
                    }
                    [b' ', b' ', b' ', b' ', tail @ ..] | [b' ' | b'\t', tail @ ..] => rest = tail,
                    _ => break,
                }
            }
            self.cursor.rest = rest;
            if !matches!(rest, [0x80..=0xff, ..]) || self.skip_unseen().is_none() {
                return has_cells;
            }
        }
    }

    /// Passes one of the spaces or invisible marks that pasting brings, and tells if it takes room.
    const fn skip_unseen(&mut self) -> Option<bool> {
        let Some(symbol) = self.cursor.peek() else { return None };
        let is_space = is_odd_space(symbol);
        if !is_space && !is_invisible(symbol) {
            return None;
        }
        self.cursor.advance();
        if is_space {
            self.cursor.skip_no_break_spaces();
        }
        Some(is_space)
    }

    const fn out_of_range<T: Whole>(
        &mut self,
        start: Cursor<'a>,
        negative: bool,
    ) -> Result<Option<u64>, Kind> {
        let range = Kind::OutOfRange { min: T::LEAST, max: T::GREATEST };
        self.fault(start, if negative && T::LEAST == 0 { Kind::Negative } else { range })
    }

    pub(super) const fn fault<T>(&mut self, place: Cursor<'a>, kind: Kind) -> Result<T, Kind> {
        self.cursor = place;
        Err(kind)
    }
}

/// Whether `text` starts with exactly three digits, as after a thousands separator.
const fn is_group(text: &[u8]) -> bool {
    matches!(text, [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', rest @ ..] if !matches!(rest, [b'0'..=b'9', ..]))
}

/// What separates the cells of `row`. Beside a semicolon or a tab, a comma is a decimal mark.
const fn separator(mut row: &[u8]) -> u8 {
    let (mut found, mut quoted, mut sampled) = (b' ', false, 0);
    while let ([byte, rest @ ..], ..SAMPLED_BYTES) = (row, sampled) {
        match (*byte, rest) {
            (b'\r' | b'\n', _) => break,
            (b';', _) => return b';',
            (b'0'..=b'9' | b'"', [b'\t', b'\t', next, ..] | [b'\t', next, ..])
                if matches!(*next, b'0'..=b'9' | b'"' | b'-') =>
            {
                return b'\t';
            }
            (b'"', _) => quoted = !quoted,
            (b',', _) if !quoted => found = b',',
            _ => {}
        }
        (row, sampled) = (rest, sampled + 1);
    }
    found
}
