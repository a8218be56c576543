//! The one place that reads a picture's text: rows of symbols, in a single pass.

use super::legend::value_of;
use super::{PictureError, PictureErrorKind};
use crate::board::Shape;
use crate::support::control::ok;

pub(super) struct Reader<'a> {
    rest: &'a [u8],
    /// The line and column of what comes next.
    cursor: (u32, u32),
    /// The line and column of the latest symbol.
    latest: (u32, u32),
    rows: u32,
    rows_begun: u32,
    row_len: u32,
    row_read: u32,
}

impl<'a> Reader<'a> {
    pub(super) const fn new(text: &'a str, rows: u32) -> Self {
        let rest: &[u8] = text.as_bytes();
        Self { rest, cursor: (1, 1), latest: (1, 0), rows, rows_begun: 0, row_len: 0, row_read: 0 }
    }

    /// Moves to the next row, which must hold `len` symbols.
    pub(super) const fn begin_row(&mut self, len: u32) -> Result<(), PictureError> {
        if !self.skip_blank_lines() {
            let kind = PictureErrorKind::RowCount { expected: self.rows, found: self.rows_begun };
            return Err(PictureError::at(self.cursor, kind));
        }
        self.rows_begun += 1;
        (self.row_len, self.row_read) = (len, 0);
        Ok(())
    }

    /// The value of the next tile of `shape`, in a picture with one symbol a tile.
    pub(super) const fn read_tile<T: Copy>(
        &mut self,
        shape: &Shape,
        legend: &[(char, T)],
    ) -> Result<T, PictureError> {
        if self.row_read == self.row_len {
            ok!(self.begin_row(shape.row_len(self.rows_begun as i32) as u32));
        }
        self.read(legend)
    }

    /// The value of the row's next symbol.
    pub(super) const fn read<T: Copy>(&mut self, legend: &[(char, T)]) -> Result<T, PictureError> {
        let Some(symbol) = self.symbol() else {
            let kind = PictureErrorKind::RowLength { expected: self.row_len, found: self.row_read };
            return Err(PictureError::at((self.latest.0, self.latest.1.saturating_add(1)), kind));
        };
        let Some(value) = value_of(legend, symbol) else {
            let kind = PictureErrorKind::UnknownSymbol(symbol);
            return Err(PictureError::at(self.latest, kind).allowing(legend));
        };
        self.row_read += 1;
        if self.row_read == self.row_len {
            ok!(self.end_row());
        }
        Ok(value)
    }

    const fn end_row(&mut self) -> Result<(), PictureError> {
        if self.symbol().is_some() {
            let first_extra: (u32, u32) = self.latest;
            let found: u32 = self.skip_row().saturating_add(self.row_len + 1);
            let kind = PictureErrorKind::RowLength { expected: self.row_len, found };
            return Err(PictureError::at(first_extra, kind));
        }
        if self.rows_begun == self.rows && self.skip_blank_lines() {
            let first_extra: (u32, u32) = self.cursor;
            let mut found: u32 = self.rows;
            while self.skip_blank_lines() {
                self.skip_row();
                found = found.saturating_add(1);
            }
            let kind = PictureErrorKind::RowCount { expected: self.rows, found };
            return Err(PictureError::at(first_extra, kind));
        }
        Ok(())
    }

    /// Passes the rest of the row, and counts its symbols.
    const fn skip_row(&mut self) -> u32 {
        let mut count: u32 = 0;
        while self.symbol().is_some() {
            count = count.saturating_add(1);
        }
        count
    }

    /// Whether a row follows.
    const fn skip_blank_lines(&mut self) -> bool {
        loop {
            self.skip_spaces();
            let ([b'\r', b'\n', rest @ ..] | [b'\r' | b'\n', rest @ ..]) = self.rest else {
                return !self.rest.is_empty();
            };
            self.rest = rest;
            self.cursor = (self.cursor.0.saturating_add(1), 1);
        }
    }

    const fn skip_spaces(&mut self) {
        loop {
            match self.rest {
                [b' ' | b'\t', rest @ ..] => {
                    self.rest = rest;
                    self.cursor.1 = self.cursor.1.saturating_add(1);
                }
                // A byte-order mark takes no column in an editor.
                [0xef, 0xbb, 0xbf, rest @ ..] => self.rest = rest,
                _ => return,
            }
        }
    }

    /// The next symbol on this line.
    const fn symbol(&mut self) -> Option<char> {
        self.skip_spaces();
        // `str::chars` is not const. The bytes come from a `str`, so they are valid UTF-8.
        let (mut code, mut rest): (u32, &[u8]) = match self.rest {
            [] | [b'\r' | b'\n', ..] => return None,
            [lead, rest @ ..] => (*lead as u32 & 0x7f >> lead.leading_ones(), rest),
        };
        while let [more @ 0x80..0xc0, tail @ ..] = rest {
            code = code << 6 | *more as u32 & 0x3f;
            rest = tail;
        }
        self.rest = rest;
        self.latest = self.cursor;
        self.cursor.1 = self.cursor.1.saturating_add(1);
        char::from_u32(code)
    }
}
