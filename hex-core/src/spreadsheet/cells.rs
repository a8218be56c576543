//! A grid's text, cell by cell. After a fault, the cursor is on it.
//!
//! An ordinary cell is read without a call, since const evaluation pays for each.

use super::GridErrorKind as Kind;
use super::lines::line_end;
use crate::picture::cursor::Cursor;
use crate::picture::symbol::{is_invisible, is_odd_space};
use crate::support::control::ok;
use crate::support::whole::Whole;

#[derive(Clone, Copy)]
pub(super) struct Cells<'a> {
    pub(super) cursor: Cursor<'a>,
    /// A comma, a semicolon, a tab, or a space for any run of white space.
    pub(super) separator: u8,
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
        Self { cursor: Cursor::new(text), separator: b' ', separated: false }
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

    /// Moves to the row after this line, and tells whether there is one.
    pub(super) const fn pass_line(&mut self) -> bool {
        self.cursor = line_end(self.cursor);
        self.find_row(&mut None)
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
            _ => {
                let may_group = 0 < value && value < 1000;
                let Some(whole) = ok!(self.finish_number(start, value, may_group)) else {
                    return self.out_of_range::<T>(start, negative);
                };
                value = whole;
                ok!(self.close_cell(start, quoted, may_group));
            }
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
            ([b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..], _) => return Ok((quoted, negative)),
            (_, [b'"', ..]) => Kind::EmptyCell,
            (_, [byte, ..]) if *byte == self.separator && !quoted => Kind::EmptyCell,
            _ => {
                self.cursor = sign;
                return Err(self.stray());
            }
        };
        self.fault(start, kind)
    }

    /// Passes what follows a number, up to the next cell.
    const fn close_cell(
        &mut self,
        start: Cursor<'a>,
        quoted: bool,
        may_group: bool,
    ) -> Result<(), Kind> {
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

    /// Passes the decimals and the exponent after the digits of `value`, and gives the whole number
    /// that they make, or `None` if it is past a `u64`.
    const fn finish_number(
        &mut self,
        start: Cursor<'a>,
        mut value: u64,
        may_group: bool,
    ) -> Result<Option<u64>, Kind> {
        let ([b'.', after_mark @ ..] | after_mark) = self.cursor.rest;
        let mut decimals = match self.cursor.rest {
            [b',', digits @ ..] if matches!(digits, [b'0'..=b'9', ..]) => digits,
            _ => after_mark,
        };
        let mut rest = decimals;
        while let [b'0'..=b'9', tail @ ..] = rest {
            rest = tail;
        }
        let (mut shift, end) = exponent(rest);
        if may_group && end.len() == rest.len() && is_group(decimals) {
            return self.fault(start, Kind::GroupedDigits);
        }
        while let ([digit @ b'0'..=b'9', tail @ ..], 1..) = (decimals, shift) {
            let Some(tens) = value.checked_mul(10) else { return Ok(None) };
            let Some(sum) = tens.checked_add((*digit - b'0') as u64) else { return Ok(None) };
            (value, decimals, shift) = (sum, tail, shift - 1);
        }
        while shift < 0 && value != 0 && value % 10 == 0 {
            (value, shift) = (value / 10, shift + 1);
        }
        while let [b'0', tail @ ..] = decimals {
            decimals = tail;
        }
        self.cursor.rest = end;
        match (decimals, value, shift) {
            ([b'1'..=b'9', ..], ..) | (_, 1.., ..=-1) => self.fault(start, Kind::Fraction),
            // A spreadsheet rounds a long number to such a form.
            (_, 1.., 1..) => self.fault(start, Kind::Exponent),
            _ => Ok(Some(value)),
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

/// The exponent that starts `text`, or 0, and what follows it.
const fn exponent(text: &[u8]) -> (i32, &[u8]) {
    let [b'e' | b'E', signed @ ..] = text else { return (0, text) };
    let ([b'+' | b'-', digits @ ..] | digits) = signed;
    let (mut size, mut rest, mut end) = (0_i32, digits, text);
    while let [digit @ b'0'..=b'9', tail @ ..] = rest {
        size = size.saturating_mul(10).saturating_add((*digit - b'0') as i32);
        (rest, end) = (tail, tail);
    }
    (if matches!(signed, [b'-', ..]) { size.wrapping_neg() } else { size }, end)
}
