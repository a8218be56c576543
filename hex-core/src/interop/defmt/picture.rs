//! A picture's error, in the words of its `Display`.

use defmt::{Format, Formatter, Str, intern, write};

use crate::picture::{PictureError, PictureErrorKind as Kind};

impl Format for Kind {
    fn format(&self, f: Formatter<'_>) {
        match *self {
            Self::UnknownSymbol(symbol) => write!(f, "UnknownSymbol('{=char}')", symbol),
            Self::RowLength { expected, found } => {
                write!(f, "RowLength {{ expected: {=u32}, found: {=u32} }}", expected, found);
            }
            Self::RowCount { expected, found } => {
                write!(f, "RowCount {{ expected: {=u32}, found: {=u32} }}", expected, found);
            }
            Self::SeamWall => write!(f, "SeamWall"),
            Self::EmptyLegend => write!(f, "EmptyLegend"),
            Self::DuplicateSymbol(symbol) => write!(f, "DuplicateSymbol('{=char}')", symbol),
            Self::BlankSymbol(symbol) => write!(f, "BlankSymbol('{=char}')", symbol),
            Self::NoSymbol(hex) => write!(f, "NoSymbol({})", hex),
        }
    }
}

impl Format for PictureError {
    fn format(&self, f: Formatter<'_>) {
        if self.line() > 0 {
            write!(f, "line {=u32}, column {=u32}: ", self.line(), self.column());
        }
        match self.kind() {
            Kind::UnknownSymbol(symbol) => {
                quote(f, intern!("unknown symbol "), symbol);
                list_allowed(f, self);
            }
            Kind::RowLength { expected, found } => {
                let faults = [intern!("the row is too short"), intern!("the row is too long")];
                miscount(f, faults, intern!("symbol"), [expected, found]);
            }
            Kind::RowCount { expected, found } => {
                let faults = [intern!("too few rows"), intern!("too many rows")];
                miscount(f, faults, intern!("row"), [expected, found]);
            }
            Kind::SeamWall => say(
                f,
                intern!(
                    "expected a tile and one of its sides on a seam of this board, as in `(5, 0) E; (5, 1) E`"
                ),
            ),
            Kind::EmptyLegend => say(f, intern!("the legend lists no symbol")),
            Kind::DuplicateSymbol(symbol) => {
                quote(f, intern!("the legend lists "), symbol);
                say(f, intern!(" twice"));
            }
            Kind::BlankSymbol(symbol) => {
                quote(f, intern!("the legend lists "), symbol);
                say(f, intern!(", but white space means nothing in a picture"));
            }
            Kind::NoSymbol(hex) => {
                write!(
                    f,
                    "the legend has no symbol for the value at ({=i16}, {=i16})",
                    hex.q, hex.r
                );
            }
        }
    }
}

fn list_allowed(f: Formatter<'_>, error: &PictureError) {
    let (mut left, mut joint) = (error.allowed_count, intern!(": expected "));
    for symbol in error.allowed.iter().take(left as usize) {
        quote(f, joint, *symbol);
        left -= 1;
        joint = if left == 1 { intern!(" or ") } else { intern!(", ") };
    }
    if left > 0 {
        count(f, intern!(" or "), left, intern!("other symbol"));
    }
}

#[inline(always)]
fn miscount(f: Formatter<'_>, [few, many]: [Str; 2], noun: Str, [expected, found]: [u32; 2]) {
    say(f, if found < expected { few } else { many });
    count(f, intern!(": expected "), expected, noun);
    write!(f, ", found {=u32}", found);
}

// Each `write!` costs flash, so the messages share these few.

#[inline(never)]
pub(super) fn say(f: Formatter<'_>, text: Str) {
    write!(f, "{=istr}", text);
}

#[inline(never)]
pub(super) fn count(f: Formatter<'_>, before: Str, count: u32, noun: Str) {
    write!(f, "{=istr}{=u32} {=istr}", before, count, noun);
    if count != 1 {
        say(f, intern!("s"));
    }
}

#[inline(never)]
pub(super) fn quote(f: Formatter<'_>, before: Str, symbol: char) {
    say(f, before);
    if symbol.is_control() {
        write!(f, "U+{=u32:04X}", symbol as u32);
    } else {
        write!(f, "'{=char}'", symbol);
        if !symbol.is_ascii() {
            write!(f, " (U+{=u32:04X})", symbol as u32);
        }
    }
}
