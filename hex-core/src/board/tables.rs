//! The look-up tables that `board!` puts in statics.
//!
//! Their inner loops make few calls, since const evaluation runs them for up to 65,535 tiles.

use super::shape::Kind;
use super::{Seams, Shape, WORD_BITS, Word};
use crate::coord::Hex;

/// Which of their edges or corners, from E to W, eight tiles are the first to have.
#[derive(Clone, Copy, Debug)]
pub struct OwnerBlock {
    /// Four bits a tile.
    pub(crate) owned: u32,
    /// How many bits are set in all earlier blocks.
    pub(crate) before: u32,
}

/// The tables that only maps of edges and corners read. A static is built for every board, and a
/// generic const only if it is used: so `board!` gives just their length, as `[(); N]`.
pub trait OwnerTables<B> {
    const EDGES: &'static [OwnerBlock];
    const CORNERS: &'static [OwnerBlock];
}

/// Steps across a seam that all lead from one word to one other, and move a bit as far.
///
/// ```text
/// word `from`   ..ab....     tiles
/// word `to`     .....ab.     the same, rotated by 3
/// ```
#[derive(Clone, Copy, Debug)]
#[repr(C)] // In the order that they are read, a Cortex-M0 reaches each in one instruction.
pub struct SeamStep {
    /// The least that a terrain must wrap for them.
    pub(crate) seams: Seams,
    /// Which of east, southwest and southeast they go in.
    pub(crate) side: u8,
    pub(crate) rotation: u8,
    pub(crate) from: u16,
    pub(crate) to: u16,
    pub(crate) tiles: Word,
}

/// The table that only steps of whole sets read, given as [`OwnerTables`] are. It ends at a `None`.
pub trait SeamTable<B> {
    const STEPS: &'static [Option<SeamStep>];
}

/// Runs `$body` for every tile, in reading order.
macro_rules! for_each_tile {
    ($shape:expr, |$index:ident, $q:ident, $r:ident, $bit:ident| $body:block) => {
        let (mut $index, mut row): (usize, i32) = (0, 0);
        while row < $shape.frame.height {
            let (first_q, len) = $shape.span(row);
            let (mut q, $r) = (first_q, ($shape.frame.top + row) as i16);
            let row_bit = $shape.bit(0, row);
            while q < first_q + len {
                let ($q, $bit) = (q as i16, (row_bit + q) as u32);
                let is_tile = match $shape.kind {
                    Kind::Listed(mask) => {
                        $bit < $shape.bit_count && mask[($bit / WORD_BITS) as usize] >> ($bit % WORD_BITS) & 1 != 0
                    }
                    _ => true,
                };
                if is_tile {
                    $body
                    $index += 1;
                }
                q += 1;
            }
            row += 1;
        }
    };
}

pub(super) use for_each_tile;

impl Shape {
    /// Each tile's position.
    #[must_use]
    pub const fn hex_table<const N: usize>(&self) -> [Hex; N] {
        let mut hexes: [Hex; N] = [Hex::ORIGIN; N];
        for_each_tile!(self, |index, q, r, _bit| {
            hexes[index] = Hex { q, r };
        });
        hexes
    }

    /// The length of `row_table`. Where rows are all alike, multiplying does its job, and where
    /// they have holes, `index_table`.
    #[must_use]
    pub const fn row_entries(&self) -> usize {
        if self.fills_frame() || matches!(self.kind, Kind::Listed(_)) { 0 } else { 3 * self.rows() }
    }

    /// Each row's first q, then each row's length, then each row's first index.
    #[must_use]
    pub const fn row_table<const N: usize>(&self) -> [usize; N] {
        let (mut table, rows): ([usize; N], usize) = ([0; N], N / 3);
        let (mut row, mut index): (usize, usize) = (0, 0);
        while row < rows {
            let (first_q, len) = self.span(row as i32);
            let len = len as usize;
            table[row] = first_q as usize;
            table[rows + row] = len;
            table[2 * rows + row] = index;
            index += len;
            row += 1;
        }
        table
    }

    /// Whether a byte is too small for the number of spare bits before a tile.
    pub(crate) const fn has_wide_gaps(&self) -> bool {
        self.bits() - self.len() > u8::MAX as usize
    }

    /// The length of `gap_table`.
    #[must_use]
    pub const fn gap_bytes(&self) -> usize {
        if self.has_wide_gaps() { 2 * self.len() } else { self.len() }
    }

    /// Each tile's bit less its index: the low bytes, then the high ones if any are needed.
    #[must_use]
    pub const fn gap_table<const N: usize>(&self) -> [u8; N] {
        let mut gaps: [u8; N] = [0; N];
        let tiles: usize = self.len();
        for_each_tile!(self, |index, _q, _r, bit| {
            let gap: u32 = bit - index as u32;
            gaps[index] = gap as u8;
            if gap > u8::MAX as u32 {
                gaps[tiles + index] = (gap >> 8) as u8;
            }
        });
        gaps
    }

    /// The index of the tile at each bit. A spare bit has `u16::MAX`, which is no tile's.
    #[must_use]
    pub const fn index_table<const N: usize>(&self) -> [u16; N] {
        let mut indices: [u16; N] = [u16::MAX; N];
        for_each_tile!(self, |index, _q, _r, bit| {
            indices[bit as usize] = index as u16;
        });
        indices
    }

    /// The bitboard of every tile.
    #[must_use]
    pub const fn all_words<const N: usize>(&self) -> [Word; N] {
        let mut words: [Word; N] = [0; N];
        for_each_tile!(self, |_index, _q, _r, bit| {
            words[(bit / WORD_BITS) as usize] |= 1 << (bit % WORD_BITS);
        });
        words
    }
}
