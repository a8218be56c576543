//! Which board a picture is of. A board is a type, so the library never has to guess; a tool that
//! takes any file does.

use std::str::FromStr;

use hex_core::__private::Shape;

pub const MAX_SIDE: usize = 64;
/// The page holds what each tile sees, which grows with the square of this.
const MAX_TILES: usize = 2500;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Hexagon,
    Triangle,
    Rectangle,
    Rhombus,
}

impl FromStr for Kind {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "hexagon" => Ok(Self::Hexagon),
            "triangle" => Ok(Self::Triangle),
            "rectangle" => Ok(Self::Rectangle),
            "rhombus" => Ok(Self::Rhombus),
            _ => Err("the shapes are hexagon, rhombus, rectangle and triangle"),
        }
    }
}

/// The board that fits most of the picture's rows, so that the parser blames the odd one out.
/// The only blanks in `text` are spaces and line ends.
pub fn best_fit(text: &str, wanted: Option<Kind>) -> Result<(Kind, Shape), String> {
    let symbols = |line: &str| line.chars().filter(|&c| c != ' ').count();
    let rows: Vec<usize> =
        text.split(['\r', '\n']).map(symbols).filter(|&len: &usize| len > 0).collect();
    let too_large = || {
        format!(
            "the level is too large: the limits are {MAX_SIDE} tiles each way, and {MAX_TILES} in all"
        )
    };
    if rows.len() > MAX_SIDE || rows.iter().filter(|&&len| len > MAX_SIDE).count() > 1 {
        return Err(too_large());
    }
    let size = |len: usize| -> i128 { len.clamp(1, MAX_SIDE) as i128 };
    let commonest =
        rows.iter().rev().max_by_key(|&len| rows.iter().filter(|&other| other == len).count());
    let (first, usual): (usize, usize) = (*rows.first().unwrap_or(&1), *commonest.unwrap_or(&1));
    let (first, usual, height): (i128, i128, i128) = (size(first), size(usual), size(rows.len()));
    let misfits = |shape: &Shape| -> usize {
        let wrong = |&row: &usize| {
            row >= shape.rows() || rows.get(row) != Some(&(shape.row_len(row as i32) as usize))
        };
        (0..rows.len().max(shape.rows())).filter(wrong).count()
    };
    let candidates: [(Kind, Shape); 6] = [
        (Kind::Hexagon, Shape::hexagon(height / 2)),
        (Kind::Hexagon, Shape::hexagon(first - 1)),
        (Kind::Triangle, Shape::triangle(height)),
        (Kind::Triangle, Shape::triangle(first)),
        (Kind::Rectangle, Shape::rectangle(usual, height, hex_core::Offset::OddR)),
        (Kind::Rhombus, Shape::rhombus(usual, height)),
    ];
    candidates
        .into_iter()
        .filter(|(kind, _)| wanted.is_none_or(|wanted: Kind| wanted == *kind))
        .min_by_key(|(_, shape)| misfits(shape))
        .filter(|(_, shape)| {
            shape.len() <= MAX_TILES && !matches!(rows[..], [len] if len > MAX_SIDE)
        })
        .ok_or_else(too_large)
}
