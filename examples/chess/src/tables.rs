//! Where each piece can go from each cell. The compiler works all of it out.

use hex_core::{HexMap, HexVector, table, vector};

use crate::{Cell, Cells, Glinski, OPENING, Piece, Side};

/// A set of cells for each cell.
pub type Table = HexMap<Glinski, Cells>;

/// The cells that a knight attacks.
pub static KNIGHT: Table = leaps(vector!(2, 1), vector!(1, 2));

/// The cells that a king attacks.
pub static KING: Table = leaps(vector!(1, 0), vector!(1, 1));

/// A rook's three lines.
pub static ROOK: Slider = Slider::along([vector!(1, 0), vector!(0, 1), vector!(-1, 1)]);

/// A bishop's three lines.
pub static BISHOP: Slider = Slider::along([vector!(1, 1), vector!(-1, 2), vector!(-2, 1)]);

/// White's pawns, and Black's.
pub static PAWNS: [Pawns; 2] =
    [Pawns::of(Side::White, vector!(0, -1)), Pawns::of(Side::Black, vector!(0, 1))];

/// The moves of a sliding piece on an empty board.
#[derive(Debug)]
pub struct Slider {
    /// For each line, the cells that come later in reading order.
    pub after: [Table; 3],
    /// For each line, those that come earlier.
    pub before: [Table; 3],
    /// All six rays together.
    pub star: Table,
}

/// The moves of one side's pawns.
#[derive(Debug)]
pub struct Pawns {
    /// The cell straight ahead.
    pub step: Table,
    /// The cell beyond that, from wherever a pawn of this side starts.
    pub double_step: Table,
    /// The cells that a pawn attacks.
    pub captures: Table,
    /// The far end of each file.
    pub promotions: Cells,
}

impl Slider {
    /// Each step leads to a cell that is later in reading order.
    const fn along([a, b, c]: [HexVector; 3]) -> Self {
        let after = [rays(a), rays(b), rays(c)];
        let before = [rays(a.rotate_left(3)), rays(b.rotate_left(3)), rays(c.rotate_left(3))];
        let star = table!(Glinski, |cell| around(cell, a, 10));
        Self { after, before, star }
    }
}

impl Pawns {
    const fn of(side: Side, ahead: HexVector) -> Self {
        let (left, right) = (ahead.rotate_left(1), ahead.rotate_right(1));
        Self {
            step: table!(Glinski, |cell| slide(cell, ahead, 1)),
            double_step: table!(Glinski, |cell| match *OPENING.at(cell) {
                Some((owner, Piece::Pawn)) if owner as u8 == side as u8 =>
                    slide(cell, ahead, 1).translate(ahead),
                _ => Cells::EMPTY,
            }),
            captures: table!(Glinski, |cell| slide(cell, left, 1).union(slide(cell, right, 1))),
            promotions: Cells::ALL.translate(ahead.rotate_left(3)).complement(),
        }
    }
}

/// One leap by either offset, turned any way.
const fn leaps(a: HexVector, b: HexVector) -> Table {
    table!(Glinski, |cell| around(cell, a, 1).union(around(cell, b, 1)))
}

const fn rays(step: HexVector) -> Table {
    table!(Glinski, |cell| slide(cell, step, 10))
}

/// The slides by all six turns of `step`.
const fn around(from: Cell, step: HexVector, most: u8) -> Cells {
    let (mut cells, mut turns) = (Cells::EMPTY, 0);
    while turns < 6 {
        cells = cells.union(slide(from, step.rotate_left(turns), most));
        turns += 1;
    }
    cells
}

/// The cells that repeating `step` lands on, at `most` so many times.
const fn slide(from: Cell, step: HexVector, most: u8) -> Cells {
    match Cell::new(from.hex().add(step)) {
        Some(next) if most > 0 => slide(next, step, most - 1).with(next),
        _ => Cells::EMPTY,
    }
}
