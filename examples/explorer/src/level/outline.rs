//! Which board a text is of. A board is a type, so the library never has to work that out; a tool
//! that takes any file does.

use std::collections::{HashMap, HashSet};

use hex_core::Hex;

use super::shape::{Kind, Shape};
use super::symbols::{Legend, Symbol, origin_option, quote};
use super::{Plan, Rules, Start, lattice, picture};

/// With fewer rows, a drawing is often one row away from some shape by chance.
const TELLING_ROWS: usize = 5;

struct Outline {
    /// The shape whose coordinates `hexes` has, if any.
    shape: Option<Shape>,
    flat: bool,
    /// One for each symbol.
    hexes: Vec<Hex>,
    doubt: Option<String>,
}

impl Outline {
    fn of(shape: Shape) -> Self {
        Self { shape: Some(shape), flat: false, hexes: shape.hexes(), doubt: None }
    }

    fn drawn(symbols: &[Symbol], rules: &Rules) -> Result<Self, String> {
        let flat = rules.flat || lattice::looks_flat(symbols);
        let hexes = lattice::read(symbols, flat, rules.origin)?;
        let is_same = |shape: &Shape| shape.holding(&hexes).as_ref() == Some(&hexes);
        let is_declared = rules.origin.is_some() || rules.kind == Some(Kind::Drawn);
        let shape = Shape::around(&hexes, flat).into_iter().find(is_same).filter(|_| !is_declared);
        Ok(Self { shape, flat, hexes, doubt: None })
    }

    /// The same tiles with the coordinates of a shape of this kind, if they are one.
    fn shifted_onto(&self, kind: Kind) -> Option<Self> {
        let mut shapes = Shape::around(&self.hexes, self.flat).into_iter();
        shapes.find_map(|shape| {
            let hexes = shape.holding(&self.hexes).filter(|_| shape.kind() == kind)?;
            Some(Self { shape: Some(shape), flat: self.flat, hexes, doubt: None })
        })
    }

    /// Whether `other` is the same board with (0, 0) elsewhere.
    fn is_shift_of(&self, other: &Self) -> bool {
        let shift = other.hexes[0] - self.hexes[0];
        let shifted = self.hexes.iter().map(|&hex| hex + shift);
        self.flat == other.flat
            && self.hexes != other.hexes
            && shifted.eq(other.hexes.iter().copied())
    }

    /// As `board!` spells it.
    fn name(&self, origin: Option<char>) -> String {
        let shape = match (self.shape, origin) {
            (Some(shape), _) => shape.to_string(),
            (None, Some(origin)) => format!("drawn(TEXT, origin = {origin:?})"),
            (None, None) => "drawn(TEXT)".into(),
        };
        if self.flat { format!("flat {shape}") } else { shape }
    }

    /// The declaration, and where its (0, 0) is if that is easy to mistake.
    fn described(&self, origin: Option<char>) -> String {
        let place = match (self.shape, origin) {
            (Some(Shape::Hexagon(_)), _) => ", with (0, 0) at the center",
            (None, None) => ", with (0, 0) at the first symbol",
            _ => "",
        };
        format!("board!(Level = {}){place}", self.name(origin))
    }
}

pub fn read(text: &str, rules: &Rules) -> Result<Plan, String> {
    if rules.layer.is_some() {
        return Err("only a Tiled map has layers: leave --layer out".into());
    }
    let legend = Legend::new(rules)?;
    let symbols = legend.read(text)?;
    let outline = work_out(&symbols, rules)?;
    let start = match (legend.start, &rules.start) {
        (Some(mark), _) => Some(outline.hexes[find_start(&symbols, mark)?]),
        (_, Some(Start::At(hex))) => Some(*hex),
        _ => rules.origin.filter(|origin| !legend.walls.contains(origin)).map(|_| Hex::ORIGIN),
    };
    let tile = |(&hex, Symbol { character, .. }): (&Hex, &Symbol)| {
        (hex, character.to_string(), !legend.walls.contains(character))
    };
    Ok(Plan {
        board: outline.name(rules.origin),
        flat: outline.flat,
        tiles: outline.hexes.iter().zip(&symbols).map(tile).collect(),
        start,
        notes: notes(&outline, &symbols, rules),
        warnings: outline.doubt.into_iter().collect(),
    })
}

fn find_start(symbols: &[Symbol], mark: char) -> Result<usize, String> {
    let mut marked = symbols.iter().enumerate().filter(|(_, symbol)| symbol.character == mark);
    match (marked.next(), marked.next()) {
        (Some((index, _)), None) => Ok(index),
        (_, Some((_, again))) => {
            Err(again.refuse("marks the start a second time: draw it once, or give --start Q,R"))
        }
        (None, None) => Err(format!(
            "--start: the level has no {}: draw it where paths start, or give --start Q,R",
            quote(mark)
        )),
    }
}

/// One text fits several declarations, and only the user knows which the program has.
fn notes(outline: &Outline, symbols: &[Symbol], rules: &Rules) -> Vec<String> {
    let mut notes =
        vec![format!("The coordinates are those of {}.", outline.described(rules.origin))];
    if rules.origin.is_some() {
        return notes;
    }
    let mut offer = |other: &Outline, origin, option: &str| {
        notes.push(format!("For those of {}, use {option}.", other.described(origin)));
    };
    let Rules { kind, flat, .. } = *rules;
    let read_as = |kind, flat| work_out(symbols, &Rules { kind, flat, ..Rules::default() }).ok();
    let shifted = Kind::NAMED.into_iter().find_map(|(name, kind)| {
        Some((name, read_as(Some(kind), outline.flat).filter(|other| other.is_shift_of(outline))?))
    });
    if let Some((name, other)) = shifted {
        offer(&other, None, &format!("--shape {name}"));
    }
    if let (Some(mark), Some(drawing)) =
        (lone_mark(outline, symbols), read_as(Some(Kind::Drawn), flat))
    {
        let is_shape = kind.is_some_and(|kind| kind != Kind::Drawn);
        let without = if is_shape { " and no --shape" } else { "" };
        offer(&drawing, Some(mark), &(origin_option(mark) + without));
    }
    // A pointy-top picture with wide gaps is the same text as a flat-top drawing.
    let as_rectangle = (outline.flat && !flat).then(|| read_as(Some(Kind::Rectangle), false));
    if let Some(other) = as_rectangle.flatten().filter(|other| !other.flat) {
        offer(&other, None, "--shape rectangle");
    }
    notes
}

/// A symbol that is drawn once and might be meant as the origin, unless it is at (0, 0) already.
fn lone_mark(outline: &Outline, symbols: &[Symbol]) -> Option<char> {
    let mut counts: HashMap<char, usize> = HashMap::new();
    for symbol in symbols {
        *counts.entry(symbol.character).or_default() += 1;
    }
    let marks = symbols.iter().map(|symbol| symbol.character).zip(&outline.hexes);
    let lone = marks.filter(|(mark, _)| counts[mark] == 1 && !matches!(mark, '.' | '#'));
    let (mark, &hex) = lone.min_by_key(|&(mark, _)| mark != '@')?;
    (hex != Hex::ORIGIN).then_some(mark)
}

fn work_out(symbols: &[Symbol], rules: &Rules) -> Result<Outline, String> {
    let rows: Vec<&[Symbol]> = symbols.chunk_by(|a, b| a.line == b.line).collect();
    if rows.is_empty() {
        return Err("too few rows: the file is blank, so draw a symbol for each tile".into());
    }
    let drawing = Outline::drawn(symbols, rules);
    match (rules.kind, rules.origin) {
        (Some(Kind::Drawn), _) | (None, Some(_)) => return drawing,
        (Some(_), Some(_)) => {
            return Err("a shape has its own (0, 0): leave out --origin or --shape".into());
        }
        (_, None) => {}
    }

    // A flat shape's lines can have the lengths of a pointy one's rows. A picture then wins, since
    // it means the same however it is spaced, unless its shape is in doubt.
    let is_sure = rules.flat || has_adjacent_rows(&rows);
    let flat = drawing.as_ref().ok().filter(|drawing| drawing.flat && is_sure);
    let flat_shape = flat.and_then(|flat| flat.shifted_onto(rules.kind.unwrap_or(Kind::Rectangle)));
    let picture = picture::shape(&rows, rules.kind);
    let is_in_doubt =
        matches!((&picture, rules.kind), (Ok(Shape::Rectangle(..)), None) if rows.len() > 2);
    match (flat_shape, &picture) {
        (Some(flat), &Ok(shape)) if !rules.flat && !is_in_doubt => {
            let doubt = format!(
                "by its rows this is {shape}, but it is drawn as {}: for that one, add --flat",
                flat.name(None)
            );
            return Ok(Outline { doubt: Some(doubt), ..Outline::of(shape) });
        }
        (Some(flat), _) => return Ok(flat),
        (None, _) => {}
    }
    match rules.kind {
        None if rules.flat => return drawing,
        Some(_) if rules.flat || flat.is_some() && picture.is_err() => {
            let fault =
                "the flat-top drawing is not of that shape: correct it, or leave --shape out";
            return drawing.and(Err(fault.into()));
        }
        _ => {}
    }

    let fault = match (picture, rules.kind) {
        _ if is_in_doubt => None,
        (Ok(shape), _) => {
            let other = drawing.ok().filter(|drawing| shape.holding(&drawing.hexes).is_none());
            let doubt = other.filter(|_| has_adjacent_rows(&rows)).map(|_| {
                format!("by its rows this is {shape}, but it is drawn as another board: for that one, add --shape drawn")
            });
            return Ok(Outline { doubt, ..Outline::of(shape) });
        }
        (Err(fault), Some(kind)) => {
            return drawing.ok().and_then(|drawing| drawing.shifted_onto(kind)).ok_or(fault);
        }
        (Err(fault), None) => Some(fault),
    };

    let is_spaced =
        rows.iter().flat_map(|row| row.windows(2)).all(|pair| pair[1].x > pair[0].x + 1);
    let is_indented = rows.iter().any(|row| row[0].x != rows[0][0].x);
    match (drawing, fault) {
        (Ok(drawing), _) if has_adjacent_rows(&rows) => check_for_slip(drawing, symbols),
        (drawing, None) => picture::indented(&rows).map(Outline::of).ok_or_else(|| match drawing {
            Err(fault) if is_spaced && is_indented => format!("{fault}. If columns do not count here, add --shape rectangle or --shape rhombus"),
            _ => "rows of one length fit several boards, and their indentation does not tell which: add --shape rectangle or --shape rhombus, or for a drawing --shape drawn or --flat".into(),
        }),
        (Err(fault), _) if is_spaced && is_indented => Err(fault),
        (_, Some(fault)) => Err(format!("{fault}. If this is a drawing, in which columns count, add --shape drawn")),
    }
}

/// Without them, blank lines may be spacing or gaps, and tiles pointy or flat.
fn has_adjacent_rows(rows: &[&[Symbol]]) -> bool {
    rows.len() == 1 || rows.windows(2).any(|pair| pair[0][0].line + 1 == pair[1][0].line)
}

/// A drawing that is a shape but for the ends of one row is more likely a picture with a typo.
fn check_for_slip(drawing: Outline, symbols: &[Symbol]) -> Result<Outline, String> {
    let hexes = &drawing.hexes;
    let has_gap = hexes.windows(2).any(|pair| pair[0].r == pair[1].r && pair[0].q + 1 != pair[1].q);
    if drawing.shape.is_some() || drawing.flat || has_gap {
        return Ok(drawing);
    }
    for shape in Shape::around(hexes, false) {
        let own = shape.hexes();
        for shift in [hexes[0] - own[0], hexes[hexes.len() - 1] - own[own.len() - 1]] {
            let expected: HashSet<Hex> = own.iter().map(|&hex| hex + shift).collect();
            let found: HashSet<Hex> = hexes.iter().copied().collect();
            let odd_rows: HashSet<i16> =
                expected.symmetric_difference(&found).map(|hex| hex.r).collect();
            let [r] = Vec::from_iter(odd_rows)[..] else { continue };
            let count = |set: &HashSet<Hex>| set.iter().filter(|hex| hex.r == r).count();
            let fault = match (count(&expected), count(&found)) {
                (_, 0) => "a row is missing here".into(),
                (expected, found) if expected == found => "the row is out of line".into(),
                (expected, 1) => format!("the row has 1 symbol, not {expected}"),
                (expected, found) => format!("the row has {found} symbols, not {expected}"),
            };
            let line = (symbols[0].line as i64 + i64::from(r)).max(1);
            let doubt = format!(
                "line {line}: {fault}, or this would be {shape}: correct it, or add --shape drawn if it is meant"
            );
            if shape.row_lengths().len() >= TELLING_ROWS {
                return Err(doubt);
            }
            return Ok(Outline { doubt: Some(doubt), ..drawing });
        }
    }
    Ok(drawing)
}
