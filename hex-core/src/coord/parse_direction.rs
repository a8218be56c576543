//! Directions from text.

use core::fmt;
use core::str::FromStr;

use super::HexDirection;
use super::scanner::Scanner;

/// Why text is no [`HexDirection`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseDirectionError {
    /// The text is empty or blank.
    Empty,
    /// Due north, where a pointy-top tile has a corner.
    North,
    /// Due south, where a pointy-top tile has a corner.
    South,
    /// Anything else.
    Unknown,
}

impl fmt::Display for ParseDirectionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "expected a direction (E, NE, NW, W, SW or SE), found nothing",
            Self::North => "pointy-top tiles have no neighbor due north: use NE or NW",
            Self::South => "pointy-top tiles have no neighbor due south: use SE or SW",
            Self::Unknown => "unknown direction: expected E, NE, NW, W, SW, SE or an index 0 to 5",
        })
    }
}

impl core::error::Error for ParseDirectionError {}

impl HexDirection {
    /// Reads `NE`, `ne`, `North-East`, `north east`, `HexDirection.NE`, `HexDirection::NE`,
    /// `dir!(NE)` or an index; the const twin of [`FromStr`].
    ///
    /// # Errors
    /// If the text names none of the six directions.
    pub const fn parse(text: &str) -> Result<Self, ParseDirectionError> {
        let mut scanner: Scanner<'_> = Scanner::new(text);
        if scanner.at_end() {
            return Err(ParseDirectionError::Empty);
        }
        let in_macro: bool = scanner.eat("dir!(");
        let _optional: bool = scanner.eat("hexdirection.") || scanner.eat("hexdirection::");
        let direction: Result<Self, ParseDirectionError> = match scanner.digit() {
            Some(index @ 0..6) => Ok(Self::numbered(index)),
            Some(_) => Err(ParseDirectionError::Unknown),
            None => compass_point(&mut scanner),
        };
        if in_macro != scanner.eat(")") || !scanner.at_end() {
            return Err(ParseDirectionError::Unknown);
        }
        direction
    }
}

const fn compass_point(scanner: &mut Scanner<'_>) -> Result<HexDirection, ParseDirectionError> {
    let north: bool = scanner.eat("north") || scanner.eat("n");
    let south: bool = !north && (scanner.eat("south") || scanner.eat("s"));
    let joined: bool = (north || south) && (scanner.eat("-") || scanner.eat("_"));
    let east: bool = scanner.eat("east") || scanner.eat("e");
    let west: bool = !east && (scanner.eat("west") || scanner.eat("w"));
    match (north, south, east, west) {
        (true, _, true, _) => Ok(HexDirection::NE),
        (true, _, _, true) => Ok(HexDirection::NW),
        (_, true, true, _) => Ok(HexDirection::SE),
        (_, true, _, true) => Ok(HexDirection::SW),
        (_, _, true, _) => Ok(HexDirection::E),
        (_, _, _, true) => Ok(HexDirection::W),
        (true, ..) if !joined => Err(ParseDirectionError::North),
        (_, true, ..) if !joined => Err(ParseDirectionError::South),
        _ => Err(ParseDirectionError::Unknown),
    }
}

impl FromStr for HexDirection {
    type Err = ParseDirectionError;

    fn from_str(text: &str) -> Result<Self, ParseDirectionError> {
        Self::parse(text)
    }
}
