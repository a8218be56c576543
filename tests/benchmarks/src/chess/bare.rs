//! The example's move generator, from the same source, on a bare `u128`.
//!
//! A cell is its bit number, so nothing is converted. Tables have an entry for every byte, so no
//! index is checked or masked, and a cell's mask is looked up, which beats shifting a `u128`.
//! Scanning one half at a time beats its `trailing_zeros` and `ilog2`.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXorAssign, Index, Sub, SubAssign};

use chess::{Glinski, Piece, Side};
use hex_core::{HexMap, Tile};

#[path = "../../../../examples/chess/src/position.rs"]
mod position;

pub use position::Position;

type Cell = u8;
type Setup = Map<Option<(Side, Piece)>>;

pub static OPENING: Setup = {
    let (mut setup, mut cells) = ([None; 256], chess::OPENING.iter());
    while let Some((cell, piece)) = cells.next() {
        setup[cell.index()] = *piece;
    }
    Map(setup)
};

static MASKS: [u128; 256] = {
    let (mut masks, mut bit) = ([0; 256], 0);
    while bit < 128 {
        (masks[bit], bit) = (1 << bit, bit + 1);
    }
    masks
};

pub struct Map<T>([T; 256]);

impl<T> Index<Cell> for Map<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cells(u128);

impl Cells {
    const EMPTY: Self = Self(0);
    const ALL: Self = Self((1 << Glinski::LEN) - 1);

    fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn is_disjoint(self, other: Self) -> bool {
        self.0 & other.0 == 0
    }

    fn contains(self, cell: Cell) -> bool {
        !self.is_disjoint(cell.into())
    }

    fn first(self) -> Option<Cell> {
        match (self.0 as u64, (self.0 >> 64) as u64) {
            (0, 0) => None,
            (0, high) => Some(64 + high.trailing_zeros() as Cell),
            (low, _) => Some(low.trailing_zeros() as Cell),
        }
    }

    fn last(self) -> Option<Cell> {
        match ((self.0 >> 64) as u64, self.0 as u64) {
            (0, low) => low.checked_ilog2().map(|bit| bit as Cell),
            (high, _) => Some(64 + high.ilog2() as Cell),
        }
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(MASKS[cell as usize])
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = Bits;

    fn into_iter(self) -> Bits {
        Bits(self.0)
    }
}

pub struct Bits(u128);

impl Iterator for Bits {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = Cells(self.0).first()?;
        self.0 &= self.0 - 1;
        Some(cell)
    }
}

macro_rules! operators {
    ($($trait:ident::$method:ident($a:ident: $this:ty, $b:ident) $(-> $output:ty)? $body:block)*) => {$(
        impl $trait for Cells {
            $(type Output = $output;)?

            fn $method($a: $this, $b: Self) $(-> $output)? $body
        }
    )*};
}

operators! {
    BitAnd::bitand(self: Self, other) -> Self { Self(self.0 & other.0) }
    BitOr::bitor(self: Self, other) -> Self { Self(self.0 | other.0) }
    Sub::sub(self: Self, other) -> Self { Self(self.0 & !other.0) }
    BitOrAssign::bitor_assign(self: &mut Self, other) { self.0 |= other.0 }
    BitXorAssign::bitxor_assign(self: &mut Self, other) { self.0 ^= other.0 }
    SubAssign::sub_assign(self: &mut Self, other) { self.0 &= !other.0 }
}

/// The example's tables, converted.
mod tables {
    use super::{Cells, Glinski, HexMap, Map, Tile};

    type Table = Map<Cells>;

    pub static KNIGHT: Table = table(&chess::tables::KNIGHT);
    pub static KING: Table = table(&chess::tables::KING);
    pub static ROOK: Slider = slider(&chess::tables::ROOK);
    pub static BISHOP: Slider = slider(&chess::tables::BISHOP);
    pub static PAWNS: [Pawns; 2] =
        [pawns(&chess::tables::PAWNS[0]), pawns(&chess::tables::PAWNS[1])];

    pub struct Slider {
        pub after: [Table; 3],
        pub before: [Table; 3],
        pub star: Table,
    }

    pub struct Pawns {
        pub step: Table,
        pub double_step: Table,
        pub captures: Table,
        pub promotions: Cells,
    }

    const fn slider(from: &chess::tables::Slider) -> Slider {
        let ([a, b, c], [x, y, z]) = (&from.after, &from.before);
        Slider {
            after: [table(a), table(b), table(c)],
            before: [table(x), table(y), table(z)],
            star: table(&from.star),
        }
    }

    const fn pawns(from: &chess::tables::Pawns) -> Pawns {
        Pawns {
            step: table(&from.step),
            double_step: table(&from.double_step),
            captures: table(&from.captures),
            promotions: cells(from.promotions),
        }
    }

    const fn table(from: &HexMap<Glinski, chess::Cells>) -> Table {
        let (mut table, mut all) = ([Cells::EMPTY; 256], Tile::all());
        while let Some(cell) = all.next() {
            table[cell.index()] = cells(*from.at(cell));
        }
        Map(table)
    }

    const fn cells(from: chess::Cells) -> Cells {
        let (mut bits, mut rest) = (0, from.iter());
        while let Some(cell) = rest.next() {
            bits |= 1 << cell.index();
        }
        Cells(bits)
    }
}
