//! The one place that reads a picture's text: rows of symbols, in a single pass.

use super::cursor::Cursor;
use super::legend::value_of;
use super::symbol::{is_invisible, is_odd_space};
use super::{PictureError, PictureErrorKind};

/// What is wrong with the text. Only then is it worked out what was expected.
#[derive(Clone, Copy)]
pub(super) enum Fault {
    Symbol(PictureError),
    /// The row has this many symbols.
    RowLength(u32),
    /// There are this many rows.
    RowCount(u32),
}

/// [`Reader::read`], without the call for an ASCII symbol after spaces, as nearly all are.
macro_rules! read_symbol {
    ($reader:expr, $legend:expr) => {
        'read: {
            let (legend, mut rest) = ($legend, $reader.cursor.rest);
            while let [b' ', tail @ ..] = rest {
                rest = tail;
            }
            if let [byte @ b'!'..0x80, tail @ ..] = rest {
                let mut entries = legend;
                while let [(symbol, value), others @ ..] = entries {
                    if *symbol == *byte as char {
                        $reader.cursor.rest = tail;
                        $reader.symbols += 1;
                        break 'read Ok(*value);
                    }
                    entries = others;
                }
            }
            $reader.read(legend)
        }
    };
}

pub(super) use read_symbol;

pub(crate) struct Reader<'a> {
    /// After a fault, it is on the fault.
    pub(super) cursor: Cursor<'a>,
    rows: u32,
    /// The symbols read from this row.
    pub(super) symbols: u32,
}

impl<'a> Reader<'a> {
    pub(crate) const fn new(text: &'a str) -> Self {
        Self { cursor: Cursor::new(text), rows: 0, symbols: 0 }
    }

    /// A compile error that quotes the line.
    #[track_caller]
    pub(crate) const fn fail(&self, error: PictureError) -> ! {
        let mut message = error.message();
        if error.line() > 0 {
            self.cursor.quote(&mut message);
        }
        message.panic()
    }

    pub(super) const fn error(&self, kind: PictureErrorKind) -> PictureError {
        PictureError::at(self.cursor.place(), kind)
    }

    /// The value of the row's next symbol. The first of a row may follow blank lines.
    pub(super) const fn read<T: Copy>(&mut self, legend: &[(char, T)]) -> Result<T, Fault> {
        if self.symbols == 0 && !self.find_row(legend) {
            return Err(Fault::RowCount(self.rows));
        }
        let end_of_last = self.cursor;
        let Some(symbol) = self.find_symbol(legend) else {
            self.cursor = end_of_last;
            return Err(Fault::RowLength(self.symbols));
        };
        let Some(value) = value_of(legend, symbol) else {
            return Err(self.unknown(symbol, legend));
        };
        self.cursor.advance();
        self.symbols += 1;
        Ok(value)
    }

    /// Ends the row, if one was begun.
    pub(super) const fn end_row<T: Copy>(&mut self, legend: &[(char, T)]) -> Result<(), Fault> {
        if self.symbols == 0 {
            return Ok(());
        }
        if self.find_symbol(legend).is_some() {
            return Err(self.excess(legend, false));
        }
        (self.rows, self.symbols) = (self.rows + 1, 0);
        Ok(())
    }

    pub(super) const fn end<T: Copy>(&mut self, legend: &[(char, T)]) -> Result<(), Fault> {
        if self.find_row(legend) { Err(self.excess(legend, true)) } else { Ok(()) }
    }

    /// Counts the symbols of a row that is too long, or the rows of a picture that is.
    const fn excess<T: Copy>(&self, legend: &[(char, T)], in_rows: bool) -> Fault {
        // A character that may be hard to see is named, rather than counted.
        if let Some(symbol @ (..' ' | '\x7f'..)) = self.cursor.peek() {
            if value_of(legend, symbol).is_none() {
                return self.unknown(symbol, legend);
            }
        }
        let mut ahead = Self { ..*self };
        let mut found = if in_rows { self.rows } else { self.symbols };
        loop {
            while ahead.find_symbol(legend).is_some() {
                ahead.cursor.advance();
                found = found.saturating_add(!in_rows as u32);
            }
            found = found.saturating_add(in_rows as u32);
            if !in_rows || !ahead.find_row(legend) {
                break;
            }
        }
        if in_rows { Fault::RowCount(found) } else { Fault::RowLength(found) }
    }

    const fn unknown<T>(&self, symbol: char, legend: &[(char, T)]) -> Fault {
        let kind = PictureErrorKind::UnknownSymbol(symbol);
        Fault::Symbol(PictureError::at(self.cursor.place(), kind).allowing(legend))
    }

    /// Moves to the next symbol on any line, and tells whether there is one.
    pub(super) const fn find_row<T: Copy>(&mut self, legend: &[(char, T)]) -> bool {
        while !self.cursor.rest.is_empty() {
            self.cursor.skip_white_space();
            if self.find_symbol(legend).is_some() {
                return true;
            }
        }
        false
    }

    /// Moves to the next symbol on this line. What cannot be seen is none, unless `legend` lists it.
    pub(super) const fn find_symbol<T: Copy>(&mut self, legend: &[(char, T)]) -> Option<char> {
        loop {
            while let [b' ' | b'\t', tail @ ..] = self.cursor.rest {
                self.cursor.rest = tail;
            }
            match self.cursor.peek() {
                Some('\u{a0}') if value_of(legend, '\u{a0}').is_none() => {
                    self.cursor.skip_no_break_spaces();
                }
                Some(symbol)
                    if (is_odd_space(symbol) || is_invisible(symbol))
                        && value_of(legend, symbol).is_none() =>
                {
                    self.cursor.advance();
                }
                found => return found,
            }
        }
    }
}
