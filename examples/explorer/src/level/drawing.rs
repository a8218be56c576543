//! A level from a drawing, or from a picture of the shape that `--shape` names.

use std::collections::HashSet;

use hex_core::__private::Drawing;
use hex_core::Hex;

use super::legend::{Legend, Symbol};
use super::shape::{Kind, Shape};
use super::{Ground, Plan, Rules, Start};

const OTHER_READINGS: &str = "The file was read as a drawing, in which columns count. Give --flat \
    only if its tiles are flat-top. If it just lists the rows of a pointy-top shape, give --shape \
    hexagon, rhombus, rectangle or triangle.";

const TRY_FLAT: &str =
    "give --flat, since this is a drawing of flat-top tiles. If they are meant to be pointy-top:";

pub fn read(text: &str, rules: &Rules) -> Result<Plan, String> {
    if rules.layer.is_some() {
        return Err("only a Tiled map has layers: leave --layer out".into());
    }
    let legend = Legend::new(rules)?;
    let symbols = legend.read(text)?;
    let (shape, hexes) = place(text, &symbols, rules)?;
    let tiles = || symbols.iter().map(|&(symbol, _)| symbol).zip(hexes.iter().copied());
    let start = match (legend.start, &rules.start) {
        (Some(mark), _) => {
            let advice = "draw it where paths start, or give --start Q,R";
            let marked = tiles().find(|&(symbol, _)| symbol == mark);
            Some(marked.ok_or_else(|| format!("--start: the level has no {mark:?}: {advice}"))?.1)
        }
        (_, Some(Start::At(hex))) => Some(*hex),
        _ => rules.origin.filter(|origin| !legend.walls.contains(origin)).map(|_| Hex::ORIGIN),
    };
    let (name, zero) = match (shape, rules.origin) {
        (Some(shape @ Shape::Hexagon(_)), _) => (shape.to_string(), ", with (0, 0) at the center"),
        (Some(shape), _) => (shape.to_string(), ""),
        (None, Some(origin)) => (format!("drawn(TEXT, origin = {origin:?})"), ""),
        (None, None) => ("drawn(TEXT)".into(), ", with (0, 0) at the first symbol"),
    };
    let board = if rules.flat { format!("flat {name}") } else { name };
    let note = format!("The coordinates are those of board!(Level = {board}){zero}.");
    let tile = |(symbol, hex): (char, Hex)| {
        (
            hex,
            symbol.into(),
            if legend.walls.contains(&symbol) { Ground::Wall } else { Ground::Floor },
        )
    };
    Ok(Plan {
        board,
        flat: rules.flat,
        tiles: tiles().map(tile).collect(),
        start,
        note,
        warnings: Vec::new(),
    })
}

/// Each symbol's position, and the shape whose coordinates those are, if any.
fn place(
    text: &str,
    symbols: &[Symbol],
    &Rules { kind, flat, origin, .. }: &Rules,
) -> Result<(Option<Shape>, Vec<Hex>), String> {
    let kind = match (kind, origin) {
        (Some(Kind::Drawn), _) | (None, Some(_)) => Some(Kind::Drawn),
        (_, None) => kind,
        _ => return Err("a shape has its own (0, 0): leave out --origin or --shape".into()),
    };
    let named = kind.filter(|&kind| kind != Kind::Drawn);
    let mut hexes = vec![Hex::ORIGIN; symbols.len()];
    if let Err(error) = (Drawing { text, flat, origin }).read(&mut hexes) {
        let fault = match named {
            _ if symbols.is_empty() => return Err(error.to_string()),
            Some(kind) if !flat => match by_rows(symbols, kind) {
                Ok(placed) => return Ok(placed),
                Err(fault) => fault,
            },
            _ => format!("{}\n{OTHER_READINGS}", in_terms_of_options(&error.to_string())),
        };
        let reads_flat = Drawing { text, flat: true, origin }.read(&mut hexes).is_ok();
        return Err(if reads_flat { format!("{TRY_FLAT}\n{fault}") } else { fault });
    }
    let lines: HashSet<i16> = hexes.iter().map(|hex| if flat { hex.q } else { hex.r }).collect();
    let shapes = Shape::sized(kind.unwrap_or(Kind::Hexagon), flat, lines.len(), hexes.len())?;
    match (shapes.into_iter().find_map(|shape| Some((Some(shape), shape.holding(&hexes)?))), named)
    {
        (Some(placed), _) => Ok(placed),
        (None, None) => Ok((None, hexes)),
        (None, Some(kind)) if !flat => by_rows(symbols, kind),
        _ => {
            Err("the flat-top drawing is not of that shape: correct it, or leave --shape out"
                .into())
        }
    }
}

/// The library's errors name the arguments of `board!`.
fn in_terms_of_options(error: &str) -> String {
    error.replacen("write `flat`", "give --flat", 1).replacen("leave `origin`", "leave --origin", 1)
}

/// Reads a picture, in which only the order of the symbols counts.
fn by_rows(symbols: &[Symbol], kind: Kind) -> Result<(Option<Shape>, Vec<Hex>), String> {
    let rows: Vec<&[Symbol]> = symbols.chunk_by(|a, b| a.1 == b.1).collect();
    let shape = Shape::sized(kind, false, rows.len(), symbols.len())?[0];
    let hexes = shape.hexes();
    let own: Vec<&[Hex]> = hexes.chunk_by(|a, b| a.r == b.r).collect();
    if let Some((row, own)) = rows.iter().zip(&own).find(|(row, own)| row.len() != own.len()) {
        let (line, expected, found) = (row[0].1, own.len(), row.len());
        return Err(format!("line {line}: this row of {shape} has {expected} tiles, not {found}"));
    }
    if rows.len() != own.len() {
        return Err(format!("{shape} has {} rows, and the file {}", own.len(), rows.len()));
    }
    Ok((Some(shape), hexes))
}
