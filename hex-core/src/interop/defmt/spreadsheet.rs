//! A grid's error, in the words of its `Display`.

use defmt::{Format, Formatter, Str, intern, write};

use super::picture::{count, quote, say};
use crate::spreadsheet::{GridError, GridErrorKind as Kind};

impl Format for Kind {
    fn format(&self, f: Formatter<'_>) {
        match *self {
            Self::UnknownSymbol(symbol) => write!(f, "UnknownSymbol('{=char}')", symbol),
            Self::EmptyCell => say(f, intern!("EmptyCell")),
            Self::EmptyRow => say(f, intern!("EmptyRow")),
            Self::Fraction => say(f, intern!("Fraction")),
            Self::Exponent => say(f, intern!("Exponent")),
            Self::GroupedDigits => say(f, intern!("GroupedDigits")),
            Self::Negative => say(f, intern!("Negative")),
            Self::OutOfRange { min, max } => {
                write!(f, "OutOfRange {{ min: {=i64}, max: {=u64} }}", min, max);
            }
            Self::ExpectedSeparator(symbol) => write!(f, "ExpectedSeparator('{=char}')", symbol),
            Self::UnclosedQuote => say(f, intern!("UnclosedQuote")),
            Self::ShortRow { expected, found } => {
                write!(f, "ShortRow {{ expected: {=u32}, found: {=u32} }}", expected, found);
            }
            Self::LongRow { expected } => write!(f, "LongRow {{ expected: {=u32} }}", expected),
            Self::TooFewRows { expected, found } => {
                write!(f, "TooFewRows {{ expected: {=u32}, found: {=u32} }}", expected, found);
            }
            Self::TooManyRows { expected } => {
                write!(f, "TooManyRows {{ expected: {=u32} }}", expected);
            }
            Self::HeaderWidth { expected, found } => {
                write!(f, "HeaderWidth {{ expected: {=u32}, found: {=u32} }}", expected, found);
            }
        }
    }
}

impl Format for GridError {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "line {=u32}, column {=u32}: ", self.line(), self.column());
        let end = match self.kind() {
            Kind::UnknownSymbol(symbol) => {
                quote(f, intern!("unknown symbol "), symbol);
                intern!(": a grid holds only whole numbers in digits, below any title")
            }
            Kind::EmptyCell if self.column() == 1 => intern!(
                "the first cell is empty: fill it, or remove the empty column, or the header and the index"
            ),
            Kind::EmptyCell => intern!("the cell is empty: give it a number"),
            Kind::EmptyRow => intern!("the row's cells are empty: fill them, or remove it"),
            Kind::Fraction => intern!("the number has a fraction: round it, or scale the grid"),
            Kind::Exponent => {
                intern!("the exponent hides digits, which may have been rounded: export them all")
            }
            Kind::GroupedDigits => {
                intern!("the number may have a thousands separator: write only digits, as in 1000")
            }
            Kind::Negative => intern!(
                "the number is negative: use a signed type (Tiled writes -1 for an empty cell)"
            ),
            Kind::OutOfRange { min, max } => {
                return write!(f, "the number is outside the range {=i64}..={=u64}", min, max);
            }
            Kind::ExpectedSeparator(separator) => {
                let expected = match separator {
                    ',' => intern!("expected a comma"),
                    ';' => intern!("expected a semicolon"),
                    '\t' => intern!("expected a tab"),
                    _ => intern!("expected a space"),
                };
                say(f, expected);
                intern!(" between cells: a grid has one separator throughout")
            }
            Kind::UnclosedQuote => intern!("the cell's closing quote is missing"),
            Kind::ShortRow { expected, found } => {
                let fault = intern!("the row is too short: expected ");
                return too_few(f, fault, expected, intern!("cell"), found);
            }
            Kind::LongRow { expected } => {
                let fault = intern!("the row is too long: the board has ");
                count(f, fault, expected, intern!("column"));
                intern!(": remove any index column, or totals")
            }
            Kind::TooFewRows { expected, found } => {
                let fault = intern!("too few rows: expected ");
                return too_few(f, fault, expected, intern!("row"), found);
            }
            Kind::TooManyRows { expected } => {
                count(f, intern!("too many rows: the board has "), expected, intern!("row"));
                intern!(": remove any header of numbers, totals or notes")
            }
            Kind::HeaderWidth { expected, found } => {
                let fault = intern!(
                    "this line is a header, since its corner is empty, so the rows start with an index: beside that, expected "
                );
                too_few(f, fault, expected, intern!("column"), found);
                intern!(": if the line is a title, remove it")
            }
        };
        say(f, end);
    }
}

fn too_few(f: Formatter<'_>, fault: Str, expected: u32, noun: Str, found: u32) {
    count(f, fault, expected, noun);
    write!(f, ", found {=u32}", found);
}
