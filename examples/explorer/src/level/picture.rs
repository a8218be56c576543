//! Text read as a picture, which lists a shape's tiles row by row.

use std::cmp::Ordering::{Equal, Greater, Less};

use hex_core::Offset;

use super::shape::{Kind, Shape, side};
use super::symbols::Symbol;
use super::{MAX_SIDE, too_large};

/// The shape that has these rows, of which there is at least one. An error blames the odd row out
/// of the shape that fits best.
pub fn shape(rows: &[&[Symbol]], wanted: Option<Kind>) -> Result<Shape, String> {
    let lengths: Vec<usize> = rows.iter().map(|row| row.len()).collect();
    let too_long = lengths.iter().filter(|&&len| len > MAX_SIDE).count();
    if rows.len() > MAX_SIDE || too_long > 1 || too_long == rows.len() {
        return Err(too_large());
    }
    let count = |len: &&usize| lengths.iter().filter(|other| other == len).count();
    let usual = side(*lengths.iter().rev().max_by_key(count).unwrap_or(&1));
    let (first, height) = (side(lengths[0]), side(rows.len()));
    let misfits = |shape: &Shape| {
        let own = shape.row_lengths();
        (0..own.len().max(rows.len())).filter(|&row| own.get(row) != lengths.get(row)).count()
    };
    let candidates = [
        Shape::Hexagon(height / 2),
        Shape::Hexagon(first - 1),
        Shape::Triangle(height),
        Shape::Triangle(first),
        Shape::Rectangle(usual, height, Offset::OddR),
        Shape::Rhombus(usual, height),
    ];
    let allowed =
        candidates.into_iter().filter(|shape| wanted.is_none_or(|kind| kind == shape.kind()));
    let shape = allowed.min_by_key(misfits).ok_or("a drawing is not read by its rows")?;

    let own = shape.row_lengths();
    for (row, &expected) in rows.iter().zip(&own) {
        let (last, found) = (row[row.len() - 1], row.len());
        let (fault, column) = match found.cmp(&expected) {
            Less => ("short", last.column + 1),
            Greater => ("long", row[expected].column),
            Equal => continue,
        };
        return Err(format!(
            "line {}, column {column}: the row is too {fault}: expected {expected} symbols for {shape}, found {found}",
            last.line
        ));
    }
    if own.len() == rows.len() {
        return Ok(shape);
    }
    Err(format!(
        "line {}: too {} rows: expected {} rows for {shape}, found {}",
        rows[own.len().min(rows.len() - 1)][0].line,
        if rows.len() < own.len() { "few" } else { "many" },
        own.len(),
        rows.len()
    ))
}

/// Which shape evenly spaced rows of one length are, if their indentation tells.
pub fn indented(rows: &[&[Symbol]]) -> Option<Shape> {
    let mut gaps = rows.iter().flat_map(|row| row.windows(2)).map(|pair| pair[1].x - pair[0].x);
    let usual = gaps.next();
    let starts: Vec<(Option<usize>, usize)> =
        rows.iter().map(|row| (row[0].tabs, row[0].x)).collect();
    let (width, height) = (side(rows[0].len()), side(rows.len()));
    let alternates = starts.windows(3).all(|three| three[0] == three[2]);
    let step = |pair: &[(Option<usize>, usize)]| pair[1].1.checked_sub(pair[0].1);
    match starts.first()?.cmp(starts.get(1)?) {
        _ if gaps.any(|gap| Some(gap) != usual) => None,
        Less if alternates => Some(Shape::Rectangle(width, height, Offset::OddR)),
        Greater if alternates => Some(Shape::Rectangle(width, height, Offset::EvenR)),
        Less if starts.windows(2).all(|pair| pair[0] < pair[1] && step(pair) == step(&starts)) => {
            Some(Shape::Rhombus(width, height))
        }
        _ => None,
    }
}
