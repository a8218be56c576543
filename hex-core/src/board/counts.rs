//! How many edges and corners a board has.
//!
//! `board!` asks this of every board, so none of it goes tile by tile. On a 16-bit target the counts
//! fit, since a board's table of positions has room for only 8,191 tiles.

use super::shape::Kind;
use super::{Shape, WORD_BITS, Word};

impl Shape {
    /// The number of edges, with those of the rim.
    #[must_use]
    pub const fn edges(&self) -> usize {
        let (width, height) = (self.frame.width as usize, self.frame.height as usize);
        // Each tile has three to itself, and the rim adds half of its own.
        let half_rim: usize = match self.kind {
            Kind::Hexagon | Kind::Triangle => 3 * height,
            Kind::Rhombus => 2 * (width + height) - 1,
            Kind::Rectangle(columns, rows, _) => 2 * (columns + rows) as usize - 1,
            Kind::Listed(mask) => return self.count_listed(mask).0,
        };
        3 * self.len + half_rim
    }

    /// The number of corners, with those of the rim.
    #[must_use]
    pub const fn corners(&self) -> usize {
        match self.kind {
            Kind::Listed(mask) => self.count_listed(mask).1,
            // Euler's formula, for one piece with no hole.
            _ => self.edges() - self.len + 1,
        }
    }

    /// The edges and the corners of a bitboard, each counted at the first tile that has it.
    const fn count_listed(&self, mask: &[Word]) -> (usize, usize) {
        let (stride, words) = (self.frame.stride() as u32, mask.len());
        let (mut edges, mut corners, mut index) = (3 * self.len, 2 * self.len, 0);
        while index < words {
            if mask[index] != 0 {
                let ne: Word = lacking(mask, index, stride - 1);
                let nw: Word = lacking(mask, index, stride);
                let w: Word = lacking(mask, index, 1);
                let both: u32 = ne.count_ones() + w.count_ones();
                edges += (both + nw.count_ones()) as usize;
                corners += (both + (ne & nw).count_ones() + (nw & w).count_ones()) as usize;
            }
            index += 1;
        }
        (edges, corners)
    }
}

/// The tiles of word `index` that have no tile `back` bits before them.
const fn lacking(mask: &[Word], index: usize, back: u32) -> Word {
    let (words, bits) = ((back / WORD_BITS) as usize, back % WORD_BITS);
    let near: Word = if index >= words { mask[index - words] } else { 0 };
    let far: Word = if index > words { mask[index - words - 1] } else { 0 };
    mask[index] & !(near << bits | far >> 1 >> (WORD_BITS - 1 - bits))
}
