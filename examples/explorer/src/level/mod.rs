//! A level from a file.

mod drawing;
mod legend;
mod map;
mod shape;
mod walls;

use std::path::Path;
use std::str::FromStr;

use hex_core::{Hex, HexMap, HexSet, Tile, board};
use hex_tmx::Map;

pub use legend::single_symbol;
pub use shape::Kind;

const MAX_SIDE: usize = 128;
/// The page holds what each tile sees, which grows with the square of this.
const MAX_TILES: usize = MAX_SIDE * MAX_SIDE;
/// A rectangle's rows lean by half a tile each.
const CANVAS_SIDE: usize = MAX_SIDE * 3 / 2;

board!(
    /// Holds any level. The rest of it is blocked, which for paths and sight is the same as being
    /// off the board.
    pub Canvas = rhombus(CANVAS_SIDE, CANVAS_SIDE)
);

fn too_large() -> String {
    format!(
        "the level is too large: the limit is {MAX_SIDE} by {MAX_SIDE} tiles. Open a part of it"
    )
}

/// How to read a file: the options of the same names.
#[derive(Default)]
pub struct Rules {
    pub start: Option<Start>,
    pub kind: Option<Kind>,
    pub flat: bool,
    pub origin: Option<char>,
    pub walls: Option<String>,
    pub open: Option<String>,
    pub layer: Option<String>,
}

pub enum Start {
    At(Hex),
    /// A symbol or a map's object, and why its name is no position.
    Named(String, String),
}

impl FromStr for Start {
    type Err = std::convert::Infallible;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(text
            .parse::<Hex>()
            .map_or_else(|why| Self::Named(text.into(), why.to_string()), Self::At))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Floor,
    Wall,
    /// A map's cell that no layer paints. It blocks.
    Empty,
}

/// What a file says, in its own coordinates.
struct Plan {
    board: String,
    flat: bool,
    /// Each tile's position and label, and what it is.
    tiles: Vec<(Hex, String, Ground)>,
    start: Option<Hex>,
    note: String,
    warnings: Vec<String>,
}

pub struct Cell {
    /// In the level's own coordinates.
    pub hex: Hex,
    pub tile: Tile<Canvas>,
    /// Its symbol, or its id in a map.
    pub label: String,
    pub ground: Ground,
}

pub struct Level {
    /// The board whose coordinates it has.
    pub board: String,
    pub flat: bool,
    /// In the order of the file.
    pub cells: Vec<Cell>,
    pub open: HexSet<Canvas>,
    pub start: Tile<Canvas>,
    /// Says which declaration has these coordinates.
    pub note: String,
    pub warnings: Vec<String>,
}

/// Whether `text` opens as XML or JSON does, with a bracket that no option names as a symbol.
fn is_map(text: &str, rules: &Rules) -> bool {
    let first = text.trim_start_matches('\u{feff}').trim_start().chars().next();
    let Some(bracket @ ('<' | '{')) = first else { return false };
    let is_listed =
        [&rules.walls, &rules.open].into_iter().flatten().any(|list| list.contains(bracket));
    let is_start =
        matches!(&rules.start, Some(Start::Named(name, _)) if name.chars().eq([bracket]));
    !is_listed && !is_start && rules.origin != Some(bracket)
}

impl Level {
    pub fn open(path: &Path, rules: &Rules) -> Result<Self, String> {
        let text = hex_tmx::read_text(path).map_err(|error| error.to_string())?;
        if !is_map(&text, rules) {
            return Self::parse(&text, rules);
        }
        Self::place(map::read(&Map::open(path).map_err(|error| error.to_string())?, rules)?)
    }

    /// Reads a drawing or a picture.
    pub fn parse(text: &str, rules: &Rules) -> Result<Self, String> {
        Self::place(drawing::read(text, rules)?)
    }

    fn place(plan: Plan) -> Result<Self, String> {
        let Plan { board, flat, tiles, start, note, mut warnings } = plan;
        if tiles.len() > MAX_TILES {
            return Err(too_large());
        }
        let least = |axis: fn(&Hex) -> i16| tiles.iter().map(|(hex, ..)| axis(hex)).min();
        let (q, r) = least(|hex| hex.q).zip(least(|hex| hex.r)).ok_or("the level has no tiles")?;
        let (mut cells, mut open) = (Vec::new(), HexSet::EMPTY);
        for (hex, label, ground) in tiles {
            let shifted = hex.q.checked_sub(q).zip(hex.r.checked_sub(r));
            let tile =
                shifted.and_then(|(q, r)| Tile::new(Hex::new(q, r))).ok_or_else(too_large)?;
            if ground == Ground::Floor {
                open.insert(tile);
            }
            cells.push(Cell { hex, tile, label, ground });
        }

        let floor = || cells.iter().filter(|cell| open.contains(cell.tile));
        let advice = |hex: Hex| match floor().min_by_key(|cell| cell.hex.distance(hex)) {
            Some(Cell { hex, .. }) => format!("the nearest floor is --start {},{}", hex.q, hex.r),
            None => "the level has no floor, so check --open".into(),
        };
        let start = match start {
            None => floor().next().unwrap_or(&cells[0]),
            Some(hex) => cells.iter().find(|cell| cell.hex == hex).ok_or_else(|| {
                format!("the start {hex} is not on the level's board, {board}: {}", advice(hex))
            })?,
        };
        // The library allows it, but it is most often a slip.
        if start.ground != Ground::Floor {
            let (hex, advice) = (start.hex, advice(start.hex));
            let what = if start.ground == Ground::Wall { "a wall" } else { "an empty cell" };
            warnings.push(format!(
                "the start {hex} is {what}, which paths leave but never enter: {advice}"
            ));
        }
        Ok(Self { board, flat, start: start.tile, cells, open, note, warnings })
    }

    /// Each tile's place in `cells`.
    pub fn numbers(&self) -> HexMap<Canvas, Option<u16>> {
        let mut numbers: HexMap<Canvas, Option<u16>> = HexMap::filled(None);
        for (cell, number) in self.cells.iter().zip(0..) {
            numbers[cell.tile] = Some(number);
        }
        numbers
    }
}
