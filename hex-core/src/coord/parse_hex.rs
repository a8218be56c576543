//! Positions and offsets from text.

use core::fmt;
use core::str::FromStr;

use super::grouping::{Written, grouped_number};
use super::scanner::Scanner;
use super::{CoordinateError, Hex, HexVector};
use crate::support::control::ok;

/// Why text is no [`Hex`] or [`HexVector`]. Offsets count bytes from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ParseHexError {
    /// The text is empty or blank.
    Empty,
    /// A whole number should stand here.
    ExpectedNumber {
        /// Where.
        offset: usize,
    },
    /// A number does not fit 32 bits.
    NumberTooLarge {
        /// Where it starts.
        offset: usize,
    },
    /// The bracket that the text opens is not closed.
    Unclosed {
        /// The missing bracket.
        bracket: char,
    },
    /// Something other than a comma or the end follows a value.
    UnexpectedText {
        /// Where.
        offset: usize,
    },
    /// There are fewer than two values, or more than three.
    ValueCount,
    /// An axis is named twice, or some values are named and others are not.
    AxisNames,
    /// The numbers name no tile.
    Coordinates(CoordinateError),
    /// A number seems to have a thousands separator, as in `1,000, -1`.
    GroupedDigits {
        /// Where it starts.
        offset: usize,
    },
}

impl fmt::Display for ParseHexError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("expected coordinates such as `2,-1`, found nothing"),
            Self::ExpectedNumber { offset } => {
                write!(f, "expected a whole number at byte {offset}, as in `2,-1`")
            }
            Self::NumberTooLarge { offset } => {
                write!(f, "the number at byte {offset} is far outside the range -32768..=32767")
            }
            Self::Unclosed { bracket } => write!(f, "the closing `{bracket}` is missing"),
            Self::UnexpectedText { offset } => {
                write!(f, "unexpected text at byte {offset}: write whole numbers, as in `2,-1`")
            }
            Self::ValueCount => f.write_str("expected two values (q, r) or three (q, r, s)"),
            Self::AxisNames => f.write_str("name every value or none, and each of q, r and s once"),
            Self::Coordinates(error) => error.fmt(f),
            Self::GroupedDigits { offset } => {
                write!(
                    f,
                    "the number at byte {offset} seems to have a thousands separator: write 1000"
                )
            }
        }
    }
}

impl core::error::Error for ParseHexError {}

impl Hex {
    /// Reads `2,-1`, `2 -1`, `(2, -1)`, `[2, -1, -1]`, `Hex(2, -1)`, `Hex(q=2, r=-1)` or
    /// `hex!(2, -1)`; the const twin of [`FromStr`].
    ///
    /// ```
    /// use hex_core::{Hex, hex};
    ///
    /// assert_eq!(Hex::parse("(2, -1)"), Ok(hex!(2, -1)));
    /// assert!(Hex::parse("1, 1, 1").is_err()); // the sum is not 0
    /// ```
    ///
    /// # Errors
    /// If the text has another form, or its numbers name no tile.
    pub const fn parse(text: &str) -> Result<Self, ParseHexError> {
        parse(text, "hex", "hex!")
    }
}

impl HexVector {
    /// Reads what [`Hex::parse`] does, under the names `HexVector` and `vector!`.
    ///
    /// # Errors
    /// If the text has another form, or its numbers name no offset.
    pub const fn parse(text: &str) -> Result<Self, ParseHexError> {
        Ok(ok!(parse(text, "hexvector", "vector!")).to_vector())
    }
}

impl FromStr for Hex {
    type Err = ParseHexError;

    fn from_str(text: &str) -> Result<Self, ParseHexError> {
        Self::parse(text)
    }
}

impl FromStr for HexVector {
    type Err = ParseHexError;

    fn from_str(text: &str) -> Result<Self, ParseHexError> {
        Self::parse(text)
    }
}

const fn parse(text: &str, type_name: &str, macro_name: &str) -> Result<Hex, ParseHexError> {
    let mut scanner: Scanner<'_> = Scanner::new(text);
    if scanner.at_end() {
        return Err(ParseHexError::Empty);
    }
    let mut inside: Scanner<'_> = scanner;
    let _optional: bool = inside.eat(macro_name) || inside.eat(type_name);
    let closer: Option<(&str, char)> = if inside.eat("(") {
        Some((")", ')'))
    } else if inside.eat("[") {
        Some(("]", ']'))
    } else if inside.eat("{") {
        Some(("}", '}'))
    } else {
        inside = scanner;
        None
    };
    let (q, r, s) = match ok!(values(&mut inside, closer)) {
        [Some(q), Some(r), Some(s)] => (q, r, s),
        [Some(q), Some(r), None] => (q, r, -q - r),
        [Some(q), None, Some(s)] => (q, -q - s, s),
        [None, Some(r), Some(s)] => (-r - s, r, s),
        _ => return Err(ParseHexError::ValueCount),
    };
    if !inside.at_end() {
        return Err(ParseHexError::UnexpectedText { offset: inside.offset() });
    }
    match (q + r + s, Hex::narrow(q, r)) {
        (0, Ok(hex)) => Ok(hex),
        (0, Err(error)) => Err(ParseHexError::Coordinates(error)),
        (sum, _) => Err(ParseHexError::Coordinates(CoordinateError::CubeSum { sum })),
    }
}

/// Reads q, r and s, as far as they are given, and the closing bracket.
const fn values(
    scanner: &mut Scanner<'_>,
    closer: Option<(&str, char)>,
) -> Result<[Option<i64>; 3], ParseHexError> {
    let mut values: [Option<i64>; 3] = [None; 3];
    let (mut count, mut named): (usize, usize) = (0, 0);
    let mut separated: bool = true;
    let mut written = [Written::NOTHING; 3];
    loop {
        match closer {
            Some((text, _)) if scanner.eat(text) => break,
            Some((_, bracket)) if scanner.at_end() => {
                return Err(ParseHexError::Unclosed { bracket });
            }
            None if scanner.at_end() => break,
            _ if !separated => {
                return Err(ParseHexError::UnexpectedText { offset: scanner.offset() });
            }
            _ => {}
        }
        let mut axis: usize = count;
        if let Some(given) = axis_name(scanner) {
            axis = given;
            named += 1;
        }
        let mut number = ok!(number(scanner));
        count += 1;
        if count > 3 || axis > 2 {
            return Err(ParseHexError::ValueCount);
        }
        if values[axis].is_some() || (named != 0 && named != count) {
            return Err(ParseHexError::AxisNames);
        }
        values[axis] = Some(number.value);
        let (spaced, comma) = (scanner.skip_space(), scanner.eat(","));
        number.separator = (comma, scanner.skip_space() || spaced);
        written[count - 1] = number;
        separated = comma || spaced;
    }
    match grouped_number(written) {
        Some(offset) if named == 0 => Err(ParseHexError::GroupedDigits { offset }),
        _ => Ok(values),
    }
}

const fn axis_name(scanner: &mut Scanner<'_>) -> Option<usize> {
    let mut ahead: Scanner<'_> = *scanner;
    let axis: usize = if ahead.eat("q") {
        0
    } else if ahead.eat("r") {
        1
    } else if ahead.eat("s") {
        2
    } else {
        return None;
    };
    if ahead.eat("=") || ahead.eat(":") {
        *scanner = ahead;
        Some(axis)
    } else {
        None
    }
}

const fn number(scanner: &mut Scanner<'_>) -> Result<Written, ParseHexError> {
    scanner.skip_space();
    let offset: usize = scanner.offset();
    let negative: bool = !scanner.eat("+") && (scanner.eat("-") || scanner.eat("\u{2212}"));
    let digits_start = scanner.offset();
    let Some(first) = scanner.digit() else {
        return Err(ParseHexError::ExpectedNumber { offset });
    };
    let mut value: i64 = first as i64;
    while let Some(digit) = scanner.digit() {
        value = value * 10 + digit as i64;
        if value > u32::MAX as i64 {
            return Err(ParseHexError::NumberTooLarge { offset });
        }
    }
    Ok(Written {
        value: if negative { -value } else { value },
        span: (offset, scanner.offset()),
        digits: scanner.offset() - digits_start,
        ..Written::NOTHING
    })
}
