//! Drawings, in which a symbol's line and column give its position.
//!
//! They are read only at compile time, so each fault is a panic that names it.

use super::cursor::Cursor;
use super::error::quote;
use super::symbol::{is_invisible, is_odd_space};
use crate::board::MAX_TILES;
use crate::coord::Hex;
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

impl Drawing<'_> {
    /// The number of tiles.
    #[must_use]
    #[track_caller]
    pub const fn len(self) -> usize {
        self.read(&mut []).0
    }

    /// The `len` positions, in the order of the text.
    #[must_use]
    #[track_caller]
    pub const fn hexes<const N: usize>(self) -> [Hex; N] {
        let mut hexes = [Hex::ORIGIN; N];
        let (_, origin) = self.read(&mut hexes);
        let mut rest: &mut [Hex] = &mut hexes;
        while let [hex, others @ ..] = rest {
            (hex.q, hex.r) = (hex.q - origin.q, hex.r - origin.r);
            rest = others;
        }
        hexes
    }

    /// Fills `hexes` with offsets from the first symbol. Returns their number, and the origin's.
    #[track_caller]
    const fn read(self, mut hexes: &mut [Hex]) -> (usize, Hex) {
        assert!(
            self.text.len() as u32 <= MAX_BYTES,
            "this text is too long for a drawing: the limit is 512 KiB"
        );
        let mut symbols = Symbols::new(self.text);
        let (mut first_column, mut first_line) = (0, 0);
        let (mut len, mut origin) = (0, None);
        while let Some(symbol) = symbols.next() {
            if len == 0 {
                (first_column, first_line) = (symbols.column, symbols.line);
            }
            let (x, y) = (symbols.column - first_column, symbols.line - first_line);
            let (q, r) = if self.flat { (x >> 1, (y - (x >> 1)) >> 1) } else { ((x - y) >> 1, y) };
            let off_lattice = if self.flat { (x - 2 * y) & 3 } else { (x - y) & 1 };
            if off_lattice != 0 {
                symbols.refuse(symbol, if self.flat { OFF_FLAT_LATTICE } else { OFF_LATTICE });
            }
            if len == MAX_TILES {
                symbols.refuse(symbol, " is one tile too many: the limit is 65,535");
            }
            if q <= -REACH || q >= REACH || r <= -REACH || r >= REACH {
                symbols
                    .refuse(symbol, " is too far from the first symbol: the limit is 16,383 tiles");
            }
            let hex = Hex { q: q as i16, r: r as i16 };
            if matches!(self.origin, Some(marker) if marker == symbol) {
                if origin.is_some() {
                    symbols.refuse(symbol, " marks the origin a second time: draw it once");
                }
                origin = Some(hex);
            }
            if let [slot, rest @ ..] = hexes {
                (*slot, hexes) = (hex, rest);
            }
            len += 1;
        }
        let mut message: ErrorMessage = Message::new();
        match (origin, self.origin) {
            _ if len == 0 => {
                message.text("the drawing is blank: draw a symbol for each tile").panic()
            }
            (None, Some(marker)) => {
                quote(message.text("the drawing has no "), marker);
                message.text(": draw it on the tile that is (0, 0), or leave `origin` out").panic()
            }
            (None, None) => (len, Hex::ORIGIN),
            (Some(origin), _) => (len, origin),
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
struct Symbols<'a> {
    /// On the latest symbol.
    cursor: Cursor<'a>,
    line: i32,
    column: i32,
    /// The tabs that start every line, once a line has been read.
    tabs: Option<u32>,
}

impl<'a> Symbols<'a> {
    const fn new(text: &'a str) -> Self {
        Self { cursor: Cursor::new(text), line: 0, column: -1, tabs: None }
    }

    #[track_caller]
    const fn next(&mut self) -> Option<char> {
        // Nearly every symbol is ASCII and a space after another, and is read here without a call.
        if let (0.., [..0x80, b' ', byte @ b'!'..0x7f, ..]) = (self.column, self.cursor.rest) {
            if let [_, _, rest @ ..] = self.cursor.rest {
                self.cursor.rest = rest;
                self.column += 2;
                return Some(*byte as char);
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
                    assert!(
                        self.line < 2 * REACH,
                        "this drawing is too tall: the limit is 32,768 lines"
                    );
                    (starts_line, tabs, stray_tab) = (true, 0, None);
                    continue;
                }
                None => return None,
                Some('\t') if starts_line && self.column == 0 => tabs += 1,
                Some('\t') => stray_tab = Some(self.cursor),
                Some(space) if is_odd_space(space) => self.column += 1,
                Some(mark) if is_invisible(mark) => {}
                Some(symbol) => {
                    self.check(symbol, stray_tab, if starts_line { Some(tabs) } else { None });
                    return Some(symbol);
                }
            }
            self.cursor.advance();
        }
    }

    /// `tabs` are those before the first symbol of a line.
    #[track_caller]
    const fn check(&mut self, symbol: char, stray_tab: Option<Cursor<'a>>, tabs: Option<u32>) {
        if let Some(cursor) = stray_tab {
            self.cursor = cursor;
            self.fail(None, "a tab has no fixed width, and in a drawing columns count: use spaces");
        }
        if matches!(symbol, ..' ' | '\x7f'..'\u{a0}' | '\u{300}'..='\u{36f}' | '\u{200c}' | '\u{200d}')
        {
            self.refuse(
                symbol,
                " cannot be seen on its own: draw each tile as one plain character",
            );
        }
        let Some(tabs) = tabs else { return };
        if matches!(self.tabs.replace(tabs), Some(usual) if usual != tabs) {
            self.refuse(
                symbol,
                " follows another number of tabs than the lines above: indent with spaces",
            );
        }
    }

    #[track_caller]
    const fn refuse(&self, symbol: char, fault: &str) -> ! {
        self.fail(Some(symbol), fault)
    }

    #[track_caller]
    const fn fail(&self, symbol: Option<char>, fault: &str) -> ! {
        let (mut message, (line, column)): (ErrorMessage, _) =
            (Message::new(), self.cursor.place());
        message
            .text("line ")
            .number(line as i64)
            .text(", column ")
            .number(column as i64)
            .text(": ");
        if let Some(symbol) = symbol {
            quote(&mut message, symbol);
        }
        self.cursor.quote(message.text(fault));
        message.panic()
    }
}
