//! What is wrong with a grid, and where.

use core::fmt;

use super::margins::MOST_TITLES;
use crate::picture::cursor::Cursor;
use crate::picture::error::quote;
use crate::support::message::ErrorMessage;

/// Why a grid of numbers cannot be read.
///
/// ```
/// use hex_core::{GridErrorKind, HexMap, board};
///
/// board!(Field = rectangle(2, 2));
/// let error = HexMap::<Field, u8>::parse_grid("1,2\n3,4.5").unwrap_err();
/// assert_eq!((error.line(), error.column(), error.kind()), (2, 3, GridErrorKind::Fraction));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct GridError {
    line: u32,
    column: u32,
    kind: GridErrorKind,
}

/// The cause of a [`GridError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum GridErrorKind {
    /// This symbol is no part of a whole number.
    UnknownSymbol(char),
    /// A cell has no number.
    EmptyCell,
    /// A row between two others has only empty cells.
    EmptyRow,
    /// A number is not whole.
    Fraction,
    /// A number such as `1.23E+04`, whose last digits are not written and may have been lost.
    Exponent,
    /// A number such as `1,000` or `1.000`, which is 1000 in some countries and 1 in others.
    GroupedDigits,
    /// A number is negative, and the map's type is unsigned.
    Negative,
    /// A number does not fit the map's type.
    OutOfRange {
        /// The type's least value.
        min: i64,
        /// Its greatest.
        max: u64,
    },
    /// A cell is not followed by this, which separates those of the first row.
    ExpectedSeparator(char),
    /// A cell's closing quote is missing.
    UnclosedQuote,
    /// A row ends early.
    ShortRow {
        /// The board's columns.
        expected: u32,
        /// The row's cells.
        found: u32,
    },
    /// A row goes on past the board.
    LongRow {
        /// The board's columns.
        expected: u32,
    },
    /// The text ends early.
    TooFewRows {
        /// The board's rows.
        expected: u32,
        /// The text's.
        found: u32,
    },
    /// The text goes on past the board.
    TooManyRows {
        /// The board's rows.
        expected: u32,
    },
    /// A header shows that the table has an index, and the columns beside that are not the board's.
    HeaderWidth {
        /// The board's columns.
        expected: u32,
        /// Those beside the index.
        found: u32,
    },
    /// The text above the grid has more than 200 lines, or with the first two rows it has more than
    /// 12 KiB and 128 bytes for each column.
    LongTitles,
}

impl GridError {
    /// The line of the text, from 1.
    #[must_use]
    pub const fn line(&self) -> u32 {
        self.line
    }

    /// The column in characters, from 1.
    #[must_use]
    pub const fn column(&self) -> u32 {
        self.column
    }

    /// What is wrong.
    #[must_use]
    pub const fn kind(&self) -> GridErrorKind {
        self.kind
    }

    pub(super) const fn at(cursor: &Cursor<'_>, kind: GridErrorKind) -> Self {
        let (line, column) = cursor.place();
        Self { line, column, kind }
    }

    pub(super) const fn message(&self) -> ErrorMessage {
        use GridErrorKind as Kind;
        let mut message = ErrorMessage::new();
        message.text("line ").number(self.line as i64);
        message.text(", column ").number(self.column as i64).text(": ");
        match self.kind {
            Kind::UnknownSymbol(symbol) => quote(message.text("unknown symbol "), symbol)
                .text(": a grid holds only whole numbers in digits, below any title"),
            Kind::EmptyCell if self.column == 1 => message.text("the first cell is empty: fill it, or remove the empty column, or the header and the index"),
            Kind::EmptyCell => message.text("the cell is empty: give it a number"),
            Kind::EmptyRow => message.text("the row's cells are empty: fill them, or remove it"),
            Kind::Fraction => {
                message.text("the number has a fraction: round it, or scale the grid")
            }
            Kind::Exponent => message
                .text("the exponent hides digits, which may have been rounded: export them all"),
            Kind::GroupedDigits => message
                .text("the number may have a thousands separator: write only digits, as in 1000"),
            Kind::Negative => message.text(
                "the number is negative: use a signed type (Tiled writes -1 for an empty cell)",
            ),
            Kind::OutOfRange { min, max } => {
                message.text("the number is outside the range ").number(min).text("..=").digits(max)
            }
            Kind::ExpectedSeparator(separator) => message
                .text("expected a ")
                .text(match separator {
                    ',' => "comma",
                    ';' => "semicolon",
                    '\t' => "tab",
                    _ => "space",
                })
                .text(" between cells: a grid has one separator throughout"),
            Kind::UnclosedQuote => message.text("the cell's closing quote is missing"),
            Kind::ShortRow { expected, found } => {
                message.text("the row is too short: expected ").count(expected, "cell");
                message.text(", found ").number(found as i64)
            }
            Kind::LongRow { expected } => {
                message.text("the row is too long: the board has ").count(expected, "column");
                message.text(": remove any index column, or totals")
            }
            Kind::TooFewRows { expected, found } => {
                message.text("too few rows: expected ").count(expected, "row");
                message.text(", found ").number(found as i64)
            }
            Kind::TooManyRows { expected } => {
                message.text("too many rows: the board has ").count(expected, "row");
                message.text(": remove any header of numbers, totals or notes")
            }
            Kind::HeaderWidth { expected, found } => {
                message.text("this line is a header, and the column below it that counts up or has no name is an index: beside that, expected ");
                message.count(expected, "column").text(", found ").number(found as i64);
                message.text(": if the line is a title, remove it; that also keeps a first column that is data")
            }
            Kind::LongTitles => {
                message.text("the text is too long by here: above a grid there may be ");
                message.count(MOST_TITLES, "line").text(" and 12 KiB, and its rows have the board's columns")
            }
        };
        message
    }
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().as_str())
    }
}

impl core::error::Error for GridError {}
