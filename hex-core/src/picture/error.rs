//! What is wrong with a picture, and where.

use core::fmt;

use crate::coord::Hex;
use crate::support::message::{ErrorMessage, Message};

const LISTED_SYMBOLS: usize = 6;

/// Why a picture cannot be read or printed.
///
/// ```
/// use hex_core::{HexSet, board};
///
/// board!(Small = hexagon(1));
/// let error = HexSet::<Small>::parse(". .\n. x .\n. .").unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 3: unknown symbol 'x': expected '#' or '.'");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PictureError {
    line: u32,
    column: u32,
    kind: PictureErrorKind,
    /// For an unknown symbol: the first few that would do, and how many would.
    pub(crate) allowed: [char; LISTED_SYMBOLS],
    pub(crate) allowed_count: u32,
}

/// The cause of a [`PictureError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PictureErrorKind {
    /// This symbol means nothing here.
    UnknownSymbol(char),
    /// A row is too short or too long.
    RowLength {
        /// How many symbols it should have.
        expected: u32,
        /// How many it has.
        found: u32,
    },
    /// There are too few or too many rows.
    RowCount {
        /// How many there should be.
        expected: u32,
        /// How many there are.
        found: u32,
    },
    /// What is listed under a picture of walls is not a side of a tile on a seam.
    SeamWall,
    /// The legend has no entry.
    EmptyLegend,
    /// The legend lists this symbol twice.
    DuplicateSymbol(char),
    /// The legend lists this white space, which a picture ignores.
    BlankSymbol(char),
    /// The legend has no symbol for the value at this position.
    NoSymbol(Hex),
}

impl PictureError {
    /// The line of the text, from 1; 0 if the fault is in the legend.
    #[must_use]
    pub const fn line(&self) -> u32 {
        self.line
    }

    /// The column in characters, from 1; 0 if the fault is in the legend.
    #[must_use]
    pub const fn column(&self) -> u32 {
        self.column
    }

    /// What is wrong.
    #[must_use]
    pub const fn kind(&self) -> PictureErrorKind {
        self.kind
    }

    pub(super) const fn at((line, column): (u32, u32), kind: PictureErrorKind) -> Self {
        Self { line, column, kind, allowed: ['\0'; LISTED_SYMBOLS], allowed_count: 0 }
    }

    pub(super) const fn in_legend(kind: PictureErrorKind) -> Self {
        Self::at((0, 0), kind)
    }

    pub(super) const fn allowing<T>(mut self, legend: &[(char, T)]) -> Self {
        let mut index: usize = 0;
        while index < legend.len() && index < LISTED_SYMBOLS {
            self.allowed[index] = legend[index].0;
            index += 1;
        }
        self.allowed_count = legend.len() as u32;
        self
    }

    pub(crate) const fn message(&self) -> ErrorMessage {
        let mut message: ErrorMessage = Message::new();
        if self.line > 0 {
            message.text("line ").number(self.line as i64);
            message.text(", column ").number(self.column as i64).text(": ");
        }
        match self.kind {
            PictureErrorKind::UnknownSymbol(symbol) => {
                quote(message.text("unknown symbol "), symbol).text(": expected ");
                self.list_allowed(&mut message)
            }
            PictureErrorKind::RowLength { expected, found } => {
                message.text("the row is too ").text(if found < expected {
                    "short"
                } else {
                    "long"
                });
                counts(&mut message, expected, "symbol", found)
            }
            PictureErrorKind::RowCount { expected, found } => {
                message.text(if found < expected { "too few rows" } else { "too many rows" });
                counts(&mut message, expected, "row", found)
            }
            PictureErrorKind::SeamWall => message.text(
                "expected a tile and one of its sides on a seam of this board, as in `(5, 0) E; (5, 1) E`",
            ),
            PictureErrorKind::EmptyLegend => message.text("the legend lists no symbol"),
            PictureErrorKind::DuplicateSymbol(symbol) => {
                quote(message.text("the legend lists "), symbol).text(" twice")
            }
            PictureErrorKind::BlankSymbol(symbol) => {
                quote(message.text("the legend lists "), symbol)
                    .text(", but white space means nothing in a picture")
            }
            PictureErrorKind::NoSymbol(hex) => message
                .text("the legend has no symbol for the value at ")
                .pair(hex.q as i64, hex.r as i64),
        };
        message
    }

    const fn list_allowed<'a>(&self, message: &'a mut ErrorMessage) -> &'a mut ErrorMessage {
        let count: usize = self.allowed_count as usize;
        let mut index: usize = 0;
        while index < count && index < LISTED_SYMBOLS {
            if index > 0 {
                message.text(if index + 1 == count { " or " } else { ", " });
            }
            quote(message, self.allowed[index]);
            index += 1;
        }
        if index < count {
            message.text(" or ").count((count - index) as u32, "other symbol");
        }
        message
    }
}

const fn counts<'a>(
    message: &'a mut ErrorMessage,
    expected: u32,
    noun: &str,
    found: u32,
) -> &'a mut ErrorMessage {
    message.text(": expected ").count(expected, noun).text(", found ").number(found as i64)
}

/// Beyond plain ASCII the code point is given, since the symbol may be invisible or a look-alike.
pub(crate) const fn quote(message: &mut ErrorMessage, symbol: char) -> &mut ErrorMessage {
    let is_control: bool = matches!(symbol, '\0'..' ' | '\x7f'..'\u{a0}');
    if !is_control {
        message.text("'").char(symbol).text("'");
        if symbol.is_ascii() {
            return message;
        }
        message.text(" ");
    }
    message.text(if is_control { "U+" } else { "(U+" });
    let mut digits: u32 = (u32::BITS - (symbol as u32 | 0x1000).leading_zeros()).div_ceil(4);
    while digits > 0 {
        digits -= 1;
        message.char(b"0123456789ABCDEF"[(symbol as u32 >> (4 * digits) & 15) as usize] as char);
    }
    message.text(if is_control { "" } else { ")" })
}

impl fmt::Display for PictureError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().as_str())
    }
}

impl core::error::Error for PictureError {}
