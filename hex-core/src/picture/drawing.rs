//! Drawings, in which a symbol's line and column give its position.
//!
//! The macros read them at compile time, and the explorer at run time.

use core::fmt;

use super::cursor::Cursor;
use super::error::quote;
use super::symbol::{is_invisible, is_odd_space};
use crate::board::MAX_TILES;
use crate::coord::Hex;
use crate::support::control::ok;
use crate::support::message::{ErrorMessage, Message};

/// A drawing's text, and how to read it.
#[derive(Clone, Copy, Debug)]
pub struct Drawing<'a> {
    /// The drawing.
    pub text: &'a str,
    /// Whether its tiles are flat-top.
    pub flat: bool,
    /// The symbol at (0, 0), if that is not the first.
    pub origin: Option<char>,
}

impl<'a> Drawing<'a> {
    /// The number of tiles.
    ///
    /// # Panics
    /// With the macro's compile error.
    #[must_use]
    #[track_caller]
    pub const fn len(self) -> usize {
        match self.read(&mut []) {
            Ok(len) => len,
            Err(error) => error.message().panic(),
        }
    }

    /// The `len` positions, in the order of the text.
    ///
    /// # Panics
    /// As `len` does.
    #[must_use]
    #[track_caller]
    pub const fn hexes<const N: usize>(self) -> [Hex; N] {
        let mut hexes = [Hex::ORIGIN; N];
        match self.read(&mut hexes) {
            Ok(_) => hexes,
            Err(error) => error.message().panic(),
        }
    }

    /// Fills `hexes` with the positions that it has room for, and counts them all.
    ///
    /// # Errors
    /// If the text is no drawing, or is past a limit.
    pub const fn read(self, mut hexes: &mut [Hex]) -> Result<usize, DrawingError<'a>> {
        let (len, origin) = ok!(self.offsets(hexes));
        while let [hex, others @ ..] = hexes {
            (hex.q, hex.r) = (hex.q - origin.q, hex.r - origin.r);
            hexes = others;
        }
        Ok(len)
    }

    /// Fills `hexes` with offsets from the first symbol. Returns their number, and the origin's.
    const fn offsets(self, mut hexes: &mut [Hex]) -> Result<(usize, Hex), DrawingError<'a>> {
        if self.text.len() as u32 > MAX_BYTES {
            return whole("this text is too long for a drawing: the limit is 512 KiB");
        }
        let mut symbols = Symbols::new(self.text);
        let (mut first_column, mut first_line) = (0, 0);
        let (mut len, mut origin) = (0, None);
        loop {
            let symbol = match symbols.next() {
                Ok(Some(symbol)) => symbol,
                Ok(None) => break,
                Err(error) => return Err(error),
            };
            if len == 0 {
                (first_column, first_line) = (symbols.column, symbols.line);
            }
            let (x, y) = (symbols.column - first_column, symbols.line - first_line);
            let (q, r) = if self.flat { (x >> 1, (y - (x >> 1)) >> 1) } else { ((x - y) >> 1, y) };
            let off_lattice = if self.flat { (x - 2 * y) & 3 } else { (x - y) & 1 };
            if off_lattice != 0 {
                return Err(symbols.blame(if self.flat { OFF_FLAT_LATTICE } else { OFF_LATTICE }));
            }
            if len == MAX_TILES {
                return Err(symbols.blame(" is one tile too many: the limit is 65,535"));
            }
            if q <= -REACH || q >= REACH || r <= -REACH || r >= REACH {
                let fault = " is too far from the first symbol: the limit is 16,383 tiles";
                return Err(symbols.blame(fault));
            }
            let hex = Hex { q: q as i16, r: r as i16 };
            if matches!(self.origin, Some(marker) if marker == symbol) {
                if origin.is_some() {
                    return Err(symbols.blame(" marks the origin a second time: draw it once"));
                }
                origin = Some(hex);
            }
            if let [slot, rest @ ..] = hexes {
                (*slot, hexes) = (hex, rest);
            }
            len += 1;
        }
        match (origin, self.origin) {
            _ if len == 0 => whole("the drawing is blank: draw a symbol for each tile"),
            (None, Some(marker)) => Err(DrawingError {
                subject: Subject::MissingOrigin(marker),
                fault: ": draw it on the tile that is (0, 0), or leave `origin` out",
            }),
            (None, None) => Ok((len, Hex::ORIGIN)),
            (Some(origin), _) => Ok((len, origin)),
        }
    }
}

/// Offsets within this of the first symbol fit an `i16` from any origin.
const REACH: i32 = 16_384;
/// The largest hexagon takes a third of this.
const MAX_BYTES: u32 = 512 * 1024;

const OFF_LATTICE: &str = " lies between two tiles: move it one column. Neighbors on a line are \
    two columns apart, and those on the next line one column aside; for flat-top tiles, write `flat`";
const OFF_FLAT_LATTICE: &str = " lies between flat-top tiles: move it. Neighbors in a column are \
    two lines apart, and those on the next line two columns aside";

/// The symbols of a drawing, with their places as they are seen.
#[derive(Debug)]
pub struct Symbols<'a> {
    /// On the latest symbol.
    cursor: Cursor<'a>,
    line: i32,
    column: i32,
    /// The tabs that start every line, once a line has been read.
    tabs: Option<u32>,
}

impl<'a> Symbols<'a> {
    /// Before the first symbol of `text`.
    #[must_use]
    pub const fn new(text: &'a str) -> Self {
        Self { cursor: Cursor::new(text), line: 0, column: -1, tabs: None }
    }

    /// The line of the latest symbol, from 1.
    #[must_use]
    pub const fn line(&self) -> u32 {
        self.cursor.place().0
    }

    /// An error that quotes the latest symbol, and goes on with `fault`.
    #[must_use]
    pub const fn blame(&self, fault: &'a str) -> DrawingError<'a> {
        DrawingError { subject: Subject::Symbol(self.cursor), fault }
    }

    /// The next symbol.
    ///
    /// # Errors
    /// If it cannot be seen, or its place cannot be told.
    pub const fn next(&mut self) -> Result<Option<char>, DrawingError<'a>> {
        // Nearly every symbol is ASCII and a space after another, and is read here without a call.
        if let (0.., [..0x80, b' ', byte @ b'!'..0x7f, ..]) = (self.column, self.cursor.rest) {
            if let [_, _, rest @ ..] = self.cursor.rest {
                self.cursor.rest = rest;
                self.column += 2;
                return Ok(Some(*byte as char));
            }
        }
        let mut starts_line = self.column < 0;
        if !starts_line {
            self.cursor.advance();
        }
        self.column += 1;
        let (mut tabs, mut stray_tab) = (0, None);
        loop {
            let (mut rest, before) = (self.cursor.rest, self.cursor.rest.len());
            while let [b' ', b' ', b' ', b' ', tail @ ..] | [b' ', tail @ ..] = rest {
                rest = tail;
            }
            self.cursor.rest = rest;
            self.column += (before - rest.len()) as i32;
            match self.cursor.peek() {
                None if self.cursor.next_line() => {
                    (self.line, self.column) = (self.line + 1, 0);
                    if self.line >= 2 * REACH {
                        return whole("this drawing is too tall: the limit is 32,768 lines");
                    }
                    (starts_line, tabs, stray_tab) = (true, 0, None);
                    continue;
                }
                None => return Ok(None),
                Some('\t') if starts_line && self.column == 0 => tabs += 1,
                Some('\t') => stray_tab = Some(self.cursor),
                Some(space) if is_odd_space(space) => self.column += 1,
                Some(mark) if is_invisible(mark) => {}
                Some(symbol) => {
                    return self.check(
                        symbol,
                        stray_tab,
                        if starts_line { Some(tabs) } else { None },
                    );
                }
            }
            self.cursor.advance();
        }
    }

    /// Passes `symbol` on, if it is sound. `tabs` are those before the first symbol of a line.
    const fn check(
        &mut self,
        symbol: char,
        stray_tab: Option<Cursor<'a>>,
        tabs: Option<u32>,
    ) -> Result<Option<char>, DrawingError<'a>> {
        if let Some(cursor) = stray_tab {
            let fault = "a tab has no fixed width, and in a drawing columns count: use spaces";
            return Err(DrawingError { subject: Subject::Place(cursor), fault });
        }
        if matches!(symbol, ..' ' | '\x7f'..'\u{a0}' | '\u{300}'..='\u{36f}' | '\u{200c}' | '\u{200d}')
        {
            let fault = " cannot be seen on its own: draw each tile as one plain character";
            return Err(self.blame(fault));
        }
        let Some(tabs) = tabs else { return Ok(Some(symbol)) };
        if matches!(self.tabs.replace(tabs), Some(usual) if usual != tabs) {
            let fault = " follows another number of tabs than the lines above: indent with spaces";
            return Err(self.blame(fault));
        }
        Ok(Some(symbol))
    }
}

/// What is wrong with a drawing, and where.
#[derive(Clone, Copy, Debug)]
pub struct DrawingError<'a> {
    subject: Subject<'a>,
    /// The words that follow the subject.
    fault: &'a str,
}

#[derive(Clone, Copy, Debug)]
enum Subject<'a> {
    Whole,
    MissingOrigin(char),
    Place(Cursor<'a>),
    Symbol(Cursor<'a>),
}

const fn whole<T>(fault: &str) -> Result<T, DrawingError<'_>> {
    Err(DrawingError { subject: Subject::Whole, fault })
}

impl DrawingError<'_> {
    const fn message(&self) -> ErrorMessage {
        let mut message: ErrorMessage = Message::new();
        match self.subject {
            Subject::Whole => _ = message.text(self.fault),
            Subject::MissingOrigin(marker) => {
                quote(message.text("the drawing has no "), marker).text(self.fault);
            }
            Subject::Place(cursor) | Subject::Symbol(cursor) => {
                let (line, column) = cursor.place();
                message.text("line ").number(line as i64);
                message.text(", column ").number(column as i64).text(": ");
                if let (Subject::Symbol(_), Some(symbol)) = (self.subject, cursor.peek()) {
                    quote(&mut message, symbol);
                }
                cursor.quote(message.text(self.fault));
            }
        }
        message
    }
}

impl fmt::Display for DrawingError<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().as_str())
    }
}
