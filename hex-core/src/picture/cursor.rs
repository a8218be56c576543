//! A place in a text, by line and column.

use super::symbol::{columns, first_char};
use crate::support::message::ErrorMessage;

/// How many bytes an error quotes on each side of the fault.
const QUOTED_BYTES: usize = 60;
/// Nobody writes a longer path in a macro.
const PATH_BYTES: usize = 256;

/// Only a line's end and a character beyond ASCII need bookkeeping, so that hot loops can move
/// `rest` alone: const evaluation pays for every statement.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor<'a> {
    pub(crate) rest: &'a [u8],
    /// The text from the start of this line.
    line_start: &'a [u8],
    line: u32,
    /// The bytes passed on this line that took no column.
    uncounted: usize,
}

impl<'a> Cursor<'a> {
    pub(crate) const fn new(text: &'a str) -> Self {
        Self { rest: text.as_bytes(), line_start: text.as_bytes(), line: 1, uncounted: 0 }
    }

    /// The line and the column in characters, both from 1.
    pub(crate) const fn place(&self) -> (u32, u32) {
        let passed = self.line_start.len() - self.rest.len() - self.uncounted;
        (self.line, (passed as u32).saturating_add(1))
    }

    pub(crate) const fn at_line_start(&self) -> Self {
        Self { rest: self.line_start, uncounted: 0, ..*self }
    }

    /// The next character, unless the line ends here.
    pub(crate) const fn peek(&self) -> Option<char> {
        match first_char(self.rest) {
            Some(('\r' | '\n', _)) | None => None,
            Some((symbol, _)) => Some(symbol),
        }
    }

    /// Passes the next character.
    pub(crate) const fn advance(&mut self) {
        if let Some((symbol, rest)) = first_char(self.rest) {
            // A byte-order mark takes no column in an editor.
            self.uncounted += self.rest.len() - rest.len() - (symbol != '\u{feff}') as usize;
            self.rest = rest;
        }
    }

    /// Passes the line end that is next, unless the text ends here.
    pub(crate) const fn next_line(&mut self) -> bool {
        let ([b'\r', b'\n', rest @ ..] | [_, rest @ ..]) = self.rest else { return false };
        *self = Self { rest, line_start: rest, line: self.line.saturating_add(1), uncounted: 0 };
        true
    }

    /// Passes a run of them, such as the indentation of text that was pasted from a web page.
    pub(crate) const fn skip_no_break_spaces(&mut self) {
        while let [0xc2, 0xa0, rest @ ..] = self.rest {
            self.rest = rest;
            self.uncounted += 1;
        }
    }

    /// Passes spaces, tabs and line ends.
    pub(crate) const fn skip_white_space(&mut self) {
        let mut rest = self.rest;
        loop {
            rest = match rest {
                [b' ', b' ', b' ', b' ', tail @ ..] | [b' ' | b'\t', tail @ ..] => tail,
                [b'\r', b'\n', tail @ ..] | [b'\r' | b'\n', tail @ ..] => {
                    self.line += (self.line < u32::MAX) as u32;
                    self.line_start = tail;
                    self.uncounted = 0;
                    tail
                }
                _ => break,
            };
        }
        self.rest = rest;
    }

    /// Adds this line, or the part of it that is near, and a caret under this place.
    pub(crate) const fn quote(&self, message: &mut ErrorMessage) {
        // Only a hint, and only after a fault: a picture may have any symbols.
        if self.line == 1 && looks_like_a_path(self.line_start) {
            message.text("; if this is the path of a file, put it in `include_str!(..)`");
        }
        let passed = self.line_start.len() - self.rest.len();
        let mut start = self.line_start.split_at(passed.saturating_sub(QUOTED_BYTES)).1;
        while let [0x80..0xc0, tail @ ..] = start {
            start = tail;
        }
        let mut under = ErrorMessage::new();
        let mut quoted = Self { rest: start, ..*self };
        if quoted.peek().is_none() {
            return;
        }
        message.text("\n");
        while let Some(symbol) = quoted.peek() {
            if quoted.rest.len() + QUOTED_BYTES < self.rest.len() {
                break;
            }
            message.char(if symbol < ' ' && symbol != '\t' { '?' } else { symbol });
            if quoted.rest.len() > self.rest.len() {
                under.text(if symbol == '\t' { "\t" } else { ["", " ", "  "][columns(symbol)] });
            }
            quoted.advance();
        }
        message.text("\n").text(under.as_str()).text("^");
    }
}

/// Whether `text` is one short line that ends in a name, a dot and an extension.
const fn looks_like_a_path(mut text: &[u8]) -> bool {
    if text.len() > PATH_BYTES {
        return false;
    }
    let mut extension = 0;
    while let [stem @ .., b'a'..=b'z' | b'A'..=b'Z'] = text {
        (text, extension) = (stem, extension + 1);
    }
    let is_named = matches!(text, [.., last, b'.'] if !matches!(*last, b' ' | b'.'));
    while let [b' '..=0xff, rest @ ..] = text {
        text = rest;
    }
    is_named && matches!(extension, 2..=5) && text.is_empty()
}
