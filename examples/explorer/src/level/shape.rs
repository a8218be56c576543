//! The shapes that `board!` names, with sizes that are known only at run time.

use std::fmt;
use std::str::FromStr;

use hex_core::{Hex, Offset};

use super::MAX_SIDE;

/// A value of `--shape`.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Hexagon,
    Triangle,
    Rectangle,
    Rhombus,
    Drawn,
}

impl Kind {
    pub const NAMED: [(&str, Self); 5] = [
        ("hexagon", Self::Hexagon),
        ("triangle", Self::Triangle),
        ("rectangle", Self::Rectangle),
        ("rhombus", Self::Rhombus),
        ("drawn", Self::Drawn),
    ];
}

impl FromStr for Kind {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let named = Self::NAMED.into_iter().find(|&(own, _)| own == name);
        Ok(named.ok_or("the shapes are hexagon, rhombus, rectangle, triangle and drawn")?.1)
    }
}

#[derive(Clone, Copy)]
pub enum Shape {
    Hexagon(i16),
    Triangle(i16),
    Rectangle(i16, i16, Offset),
    Rhombus(i16, i16),
}

/// The nearest length that a side may have.
pub fn side(len: usize) -> i16 {
    len.clamp(1, MAX_SIDE) as i16
}

impl Shape {
    /// The shapes that `hexes` are, or nearly are, when shifted.
    pub fn around(hexes: &[Hex], flat: bool) -> Vec<Self> {
        let span = |axis: &dyn Fn(&Hex) -> i16| {
            let values = || hexes.iter().map(axis);
            side(values().max().unwrap_or(0).abs_diff(values().min().unwrap_or(0)) as usize + 1)
        };
        let (columns, rows) = (span(&|hex| hex.q), span(&|hex| hex.r));
        let across = |len: i16| side((hexes.len() + len as usize / 2) / len as usize);
        let rectangles = if flat {
            [Offset::OddQ, Offset::EvenQ]
                .map(|kind| Self::Rectangle(columns, across(columns), kind))
        } else {
            [Offset::OddR, Offset::EvenR].map(|kind| Self::Rectangle(across(rows), rows, kind))
        };
        let others =
            [Self::Rhombus(across(rows), rows), Self::Hexagon(rows / 2), Self::Triangle(rows)];
        [&rectangles[..], &others].concat()
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Hexagon(_) => Kind::Hexagon,
            Self::Triangle(_) => Kind::Triangle,
            Self::Rectangle(..) => Kind::Rectangle,
            Self::Rhombus(..) => Kind::Rhombus,
        }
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

    pub fn row_lengths(self) -> Vec<usize> {
        self.hexes().chunk_by(|a, b| a.r == b.r).map(<[Hex]>::len).collect()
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
