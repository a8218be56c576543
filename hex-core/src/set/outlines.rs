//! A set's borders, as closed loops of corners.
//!
//! Three tiles meet at a corner, so a border passes it once at most, and loops never touch. Each loop
//! has the east side of some tile of the set, and that is where it starts.

use super::HexSet;
use super::words::{has_bit, lowest_bit, take_bit};
use crate::board::{Bits, Board, Tile};
use crate::coord::{Corner, HexDirection};
use crate::support::control::some;
use crate::support::iterator::forward_iterator;

impl<B: Board> HexSet<B> {
    /// The borders of the set, with those of its holes and those along the rim. Each is a closed
    /// loop that gives every [`Corner`] once, with the set on its left: counter-clockwise round the
    /// outside, and clockwise round a hole. The loop round a hole comes after the one outside it.
    ///
    /// A board that reaches coordinate 32,767 or -32,768 has corners with no name, so there this
    /// does not compile.
    ///
    /// ```
    /// use hex_core::{Hex, board, hex_set};
    ///
    /// board!(Arena = hexagon(2));
    /// let moat = hex_set!(Arena, from Hex::ORIGIN.ring(1));
    /// assert!(moat.outlines().map(|outline| outline.len()).eq([18, 6]));
    /// ```
    #[doc(alias = "contours", alias = "boundary", alias = "perimeter")]
    pub const fn outlines(&self) -> Outlines<'_, B> {
        const {
            assert!(
                !B::SHAPE.touches_end_of_grid(),
                "this board reaches the end of the grid, where a corner has no name: keep q and r \
                 within -32767..=32766"
            );
        }
        Outlines { set: self, untraced: self.difference(self.shift(HexDirection::W)), index: 0 }
    }
}

/// The loops of [`HexSet::outlines`].
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct Outlines<'a, B: Board> {
    set: &'a HexSet<B>,
    /// The tiles whose east side is on a loop that is still to come. The words before `index` have none.
    untraced: HexSet<B>,
    index: usize,
}

impl<'a, B: Board> Outlines<'a, B> {
    /// The next loop; the const twin of [`Iterator::next`].
    pub const fn next(&mut self) -> Option<Outline<'a, B>> {
        while self.index < Bits::<B>::WORDS {
            let word = self.untraced.words()[self.index];
            if word != 0 {
                let bit: u32 = lowest_bit(self.index, word);
                let mut outline = Outline { set: self.set, bit, side: HexDirection::E, left: 0 };
                while !outline.side.equals(HexDirection::E)
                    || take_bit(self.untraced.words_mut(), outline.bit)
                {
                    outline.advance();
                    outline.left += 1;
                }
                return Some(outline);
            }
            self.index += 1;
        }
        None
    }
}

forward_iterator!(impl['a, B: Board] Outlines<'a, B> => Outline<'a, B>, |_| (0, None));

/// The corners of one loop of [`HexSet::outlines`]. The last is next to the first.
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct Outline<'a, B: Board> {
    set: &'a HexSet<B>,
    /// The edge that leads to the next corner: a tile's bit, and a side.
    bit: u32,
    side: HexDirection,
    left: u32,
}

impl<B: Board> Outline<'_, B> {
    /// The next corner; the const twin of [`Iterator::next`].
    pub const fn next(&mut self) -> Option<Corner> {
        self.left = some!(self.left.checked_sub(1));
        let corner: Option<Corner> =
            Corner::checked_new(some!(Tile::<B>::at_bit(self.bit)).hex(), self.side);
        self.advance();
        corner
    }

    /// How many corners are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> u32 {
        self.left
    }

    /// Goes on round this tile or, if the set has the tile ahead, round that one.
    #[inline]
    const fn advance(&mut self) {
        let turned: HexDirection = self.side.plus(1);
        let ahead: u32 = Bits::<B>::step(self.bit, turned);
        if has_bit(self.set.words(), ahead) {
            (self.bit, self.side) = (ahead, self.side.plus(5));
        } else {
            self.side = turned;
        }
    }
}

forward_iterator!(impl[B: Board] Outline<'_, B> => Corner);
