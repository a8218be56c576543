//! The shapes that `board!` names, with sizes that are known only at run time.

use std::fmt;
use std::str::FromStr;

use hex_core::{Hex, Offset};

use super::{CANVAS_SIDE, too_large};

/// A value of `--shape`.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Hexagon,
    Triangle,
    Rectangle,
    Rhombus,
    Drawn,
}

impl FromStr for Kind {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "hexagon" => Ok(Self::Hexagon),
            "triangle" => Ok(Self::Triangle),
            "rectangle" => Ok(Self::Rectangle),
            "rhombus" => Ok(Self::Rhombus),
            "drawn" => Ok(Self::Drawn),
            _ => Err("the shapes are hexagon, rhombus, rectangle, triangle and drawn"),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Shape {
    Hexagon(i16),
    Triangle(i16),
    Rectangle(i16, i16, Offset),
    Rhombus(i16, i16),
}

impl Shape {
    /// The shapes of this kind that have so many rows, or columns if they are flat, and about so
    /// many tiles. An odd rectangle comes before the even one.
    pub fn sized(kind: Kind, flat: bool, lines: usize, tiles: usize) -> Result<Vec<Self>, String> {
        let along = (tiles + lines / 2) / lines;
        if lines.max(along) > CANVAS_SIDE {
            return Err(too_large());
        }
        let (lines, along) = (lines as i16, along as i16);
        let (width, height, offsets) = if flat {
            (lines, along, [Offset::OddQ, Offset::EvenQ])
        } else {
            (along, lines, [Offset::OddR, Offset::EvenR])
        };
        Ok(match kind {
            Kind::Hexagon => vec![Self::Hexagon(lines / 2)],
            Kind::Triangle => vec![Self::Triangle(lines)],
            Kind::Rectangle => offsets.map(|offset| Self::Rectangle(width, height, offset)).into(),
            Kind::Rhombus => vec![Self::Rhombus(width, height)],
            Kind::Drawn => Vec::new(),
        })
    }

    /// In order of r, then q.
    pub fn hexes(self) -> Vec<Hex> {
        let cells = |width: i16, height: i16| {
            (0..height).flat_map(move |row| (0..width).map(move |column| Hex::new(column, row)))
        };
        let mut hexes: Vec<Hex> = match self {
            Self::Hexagon(radius) => Hex::ORIGIN.range(radius as u32).collect(),
            Self::Triangle(side) => cells(side, side).filter(|hex| hex.q + hex.r < side).collect(),
            Self::Rhombus(width, height) => cells(width, height).collect(),
            Self::Rectangle(width, height, kind) => cells(width, height)
                .filter_map(|cell| Hex::from_offset(kind, cell.q.into(), cell.r.into()).ok())
                .collect(),
        };
        hexes.sort_by_key(|hex| (hex.r, hex.q));
        hexes
    }

    /// `hexes` in this shape's coordinates, if a shift makes them its tiles.
    pub fn holding(self, hexes: &[Hex]) -> Option<Vec<Hex>> {
        let (own, key) = (self.hexes(), |hex: &Hex| (hex.r, hex.q));
        let shift = *own.first()? - hexes.iter().copied().min_by_key(key)?;
        let shifted: Vec<Hex> = hexes.iter().map(|&hex| hex + shift).collect();
        let has = |hex: &Hex| own.binary_search_by_key(&key(hex), key).is_ok();
        (own.len() == shifted.len() && shifted.iter().all(has)).then_some(shifted)
    }
}

/// As `board!` spells it, after any `flat`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hexagon(radius) => write!(f, "hexagon({radius})"),
            Self::Triangle(side) => write!(f, "triangle({side})"),
            Self::Rhombus(width, height) => write!(f, "rhombus({width}, {height})"),
            Self::Rectangle(width, height, Offset::EvenR | Offset::EvenQ) => {
                write!(f, "rectangle({width}, {height}, even)")
            }
            Self::Rectangle(width, height, _) => write!(f, "rectangle({width}, {height})"),
        }
    }
}
