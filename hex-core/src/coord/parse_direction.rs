//! Directions from text.

use core::fmt;
use core::str::FromStr;

use super::HexDirection;
use super::scanner::Scanner;

/// Why text is no [`HexDirection`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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
    /// Due east, where a flat-top tile has a corner.
    East,
    /// Due west, where a flat-top tile has a corner.
    West,
    /// Anything else, where a flat-top name was expected.
    UnknownFlat,
}

impl fmt::Display for ParseDirectionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "expected a direction such as NE, found nothing",
            Self::North => "pointy-top tiles have no neighbor due north: use NE or NW, or for flat-top names call `parse_flat`",
            Self::South => "pointy-top tiles have no neighbor due south: use SE or SW, or for flat-top names call `parse_flat`",
            Self::Unknown => "unknown direction: expected E, NE, NW, W, SW, SE or an index 0 to 5",
            Self::East => "flat-top tiles have no neighbor due east: use NE or SE",
            Self::West => "flat-top tiles have no neighbor due west: use NW or SW",
            Self::UnknownFlat => {
                "unknown direction: expected N, NE, SE, S, SW, NW or an index 0 to 5"
            }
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
        read(text, false)
    }

    /// Reads a flat-top name, such as `N`, `se`, `North-West` or `dir!(flat N)`, or an index.
    ///
    /// ```
    /// use hex_core::{HexDirection, dir};
    ///
    /// assert_eq!(HexDirection::parse_flat("n"), Ok(dir!(flat N)));
    /// assert_eq!(HexDirection::parse_flat("se"), Ok(HexDirection::E));
    /// ```
    ///
    /// # Errors
    /// If the text names none of the six directions. `HexDirection::SE` and `dir!(SE)` are refused,
    /// since they are pointy-top names.
    pub const fn parse_flat(text: &str) -> Result<Self, ParseDirectionError> {
        read(text, true)
    }
}

const fn read(text: &str, flat: bool) -> Result<HexDirection, ParseDirectionError> {
    let mut scanner = Scanner::new(text);
    if scanner.at_end() {
        return Err(ParseDirectionError::Empty);
    }
    let unknown =
        if flat { ParseDirectionError::UnknownFlat } else { ParseDirectionError::Unknown };
    let in_macro = scanner.eat("dir!(");
    if !flat {
        let _optional = scanner.eat("hexdirection.") || scanner.eat("hexdirection::");
    } else if !scanner.eat("flat") && in_macro {
        return Err(unknown);
    }
    let direction = match scanner.digit() {
        Some(index @ 0..6) => Ok(HexDirection::numbered(index)),
        Some(_) => Err(unknown),
        None => match (compass_point(&mut scanner), flat) {
            ((0, 0), _) => Err(unknown),
            ((1, 1), _) => Ok(HexDirection::NE),
            ((-1, -1), _) => Ok(HexDirection::SW),
            ((0, 1), false) | ((-1, 1), true) => Ok(HexDirection::E),
            ((1, -1), false) | ((1, 0), true) => Ok(HexDirection::NW),
            ((0, -1), false) | ((1, -1), true) => Ok(HexDirection::W),
            ((-1, 1), false) | ((-1, 0), true) => Ok(HexDirection::SE),
            ((1, _), false) => Err(ParseDirectionError::North),
            (_, false) => Err(ParseDirectionError::South),
            ((_, 1), true) => Err(ParseDirectionError::East),
            (_, true) => Err(ParseDirectionError::West),
        },
    };
    if in_macro != scanner.eat(")") || !scanner.at_end() {
        return Err(unknown);
    }
    direction
}

/// How far north and east a name points, each from -1 to 1. Both are 0 for no name.
const fn compass_point(scanner: &mut Scanner<'_>) -> (i8, i8) {
    let north = scanner.eat("north") || scanner.eat("n");
    let south = !north && (scanner.eat("south") || scanner.eat("s"));
    let joined = (north || south) && (scanner.eat("-") || scanner.eat("_"));
    let east = scanner.eat("east") || scanner.eat("e");
    let west = !east && (scanner.eat("west") || scanner.eat("w"));
    if joined && !east && !west {
        return (0, 0);
    }
    (north as i8 - south as i8, east as i8 - west as i8)
}

impl FromStr for HexDirection {
    type Err = ParseDirectionError;

    fn from_str(text: &str) -> Result<Self, ParseDirectionError> {
        Self::parse(text)
    }
}
