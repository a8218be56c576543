//! A level from a picture file.

use hex_core::__private::{Shape, read_tiles};
use hex_core::{Hex, HexMap, HexSet, HexVector, Tile, board, vector};

use crate::outline::{self, Kind, MAX_SIDE};
use crate::symbols;

board!(
    /// Holds any level. The rest of it is blocked, which for paths and sight is the same as being
    /// off the board.
    pub Canvas = rhombus(MAX_SIDE * 3 / 2, MAX_SIDE)
);

/// How to read a picture.
pub struct Rules {
    pub start: Option<Hex>,
    pub kind: Option<Kind>,
    pub walls: String,
    pub open: String,
}

impl Default for Rules {
    fn default() -> Self {
        Self { start: None, kind: None, walls: "#".into(), open: ".".into() }
    }
}

pub struct Cell {
    /// In the level's own coordinates.
    pub hex: Hex,
    pub tile: Tile<Canvas>,
    pub symbol: char,
}

pub struct Level {
    pub shape: Shape,
    /// In reading order.
    pub cells: Vec<Cell>,
    pub open: HexSet<Canvas>,
    pub start: Tile<Canvas>,
}

impl Level {
    pub fn parse(text: &str, rules: &Rules) -> Result<Self, String> {
        let walls = symbols::listed(&rules.walls).map_err(|error| format!("--walls: {error}"))?;
        let floors = symbols::listed(&rules.open).map_err(|error| format!("--open: {error}"))?;
        let listed = [&walls[..], &floors].concat();
        let text = &symbols::plain_picture(text, &listed)?;
        let (kind, shape) = outline::best_fit(text, rules.kind)?;
        let legend: Vec<(char, char)> = listed.iter().map(|&symbol| (symbol, symbol)).collect();
        let mut symbols: Vec<char> = vec![' '; shape.len()];
        read_tiles(&shape, text, &legend, &mut symbols).map_err(|error| error.to_string())?;
        if rules.kind.is_none() && kind == Kind::Rectangle && shape.rows() > 2 {
            return Err(
                "rows of one length fit two boards: add --shape rectangle or --shape rhombus"
                    .into(),
            );
        }

        let hexes: Vec<Hex> =
            (0..shape.rows()).flat_map(|row: usize| shape.row(row as i32)).collect();
        let shift: HexVector = vector!(MAX_SIDE / 2, 0) - HexVector::new(0, hexes[0].r);
        let place =
            |(hex, symbol): (Hex, char)| Some(Cell { hex, tile: Tile::new(hex + shift)?, symbol });
        let cells: Option<Vec<Cell>> = hexes.iter().copied().zip(symbols).map(place).collect();
        let cells: Vec<Cell> = cells.ok_or("the level does not fit the explorer's board")?;

        let is_open = |cell: &&Cell| -> bool { floors.contains(&cell.symbol) };
        let start: &Cell = match rules.start {
            None => cells.iter().find(is_open).unwrap_or(&cells[0]),
            Some(hex) => cells
                .iter()
                .find(|cell: &&Cell| cell.hex == hex)
                .ok_or_else(|| format!("the start {hex} is not on the level's board, {shape}"))?,
        };
        let open: HexSet<Canvas> =
            cells.iter().filter(is_open).map(|cell: &Cell| cell.tile).collect();
        Ok(Self { shape, start: start.tile, cells, open })
    }

    /// Says so if the start is a wall: the library allows that, but it is most often a slip.
    pub fn warning(&self) -> Option<String> {
        let start = self.cells.iter().find(|cell| cell.tile == self.start)?;
        let floor = self.cells.iter().filter(|cell| self.open.contains(cell.tile));
        let advice = match floor.min_by_key(|cell| (cell.hex - start.hex).length()) {
            Some(cell) if cell.tile == self.start => return None,
            Some(Cell { hex, .. }) => format!("the nearest floor is --start {},{}", hex.q, hex.r),
            None => "the level has no floor, so check --open".into(),
        };
        Some(format!(
            "the start {} is a wall, which paths leave but never enter: {advice}",
            start.hex
        ))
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
