//! What a search with costs knows of each tile, in a byte.
//!
//! There is a byte for each bit of a set, and a margin, so a step adds a constant and needs no test
//! for the rim.
//!
//! ```text
//! bits    7 6 5 4   3 2 1   0
//!          onward   back    unsettled
//! ```
//!
//! A blocked tile, and what is no tile, has zero. `back` is one more than the index of the step to
//! the neighbor that reached the tile. `onward` is the same for the step of a traced path.

use crate::board::{Bits, Board, Tile, WORD_BITS, Word};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::support::array::{as_mut_slice, as_slice, filled};

/// Alone, it marks an open tile that has not been reached.
pub(super) const UNSETTLED: u8 = 1;
/// The `back` of a source, which has no step back.
pub(super) const SOURCE: u8 = 7 << 1;

/// The `back` of a tile that was entered by a step in each direction.
pub(super) const ENTERED: [u8; 6] = [4 << 1, 5 << 1, 6 << 1, 1 << 1, 2 << 1, 3 << 1];

#[derive(Clone, Copy)]
#[repr(align(4))] // So that four are written at once.
pub(in crate::search) struct Marks<B: Board>(pub(super) B::MarkBytes);

impl<B: Board> Marks<B> {
    pub(super) const LEN: usize = B::SHAPE.mark_bytes();
    pub(in crate::search) const BLANK: Self = Self(filled(0));

    /// Marks afresh the tiles of the words of `open` from `index` to before `end`.
    #[inline(always)]
    pub(in crate::search) const fn load(&mut self, open: &[Word], mut index: usize, end: usize) {
        let marks: &mut [u8] = as_mut_slice(&mut self.0);
        while index < end && index < open.len() {
            let mut cell: usize = Bits::<B>::MARK_MARGIN + index * WORD_BITS as usize;
            let (mut word, last): (Word, usize) = (open[index], cell + WORD_BITS as usize - 4);
            while cell <= last && cell <= Self::LEN - 4 {
                if let Some(four) = marks.split_at_mut(cell).1.first_chunk_mut() {
                    // The product has the nibble at bits 0, 7, 14 and 21.
                    *four = (((word as u32 & 15) * 0x0020_4081) & 0x0101_0101).to_le_bytes();
                }
                (word, cell) = (word >> 4, cell + 4);
            }
            index += 1;
        }
    }

    #[inline(always)]
    const fn at(&self, tile: Tile<B>) -> u8 {
        let (marks, cell) = (as_slice(&self.0), tile.bit() as usize + Bits::<B>::MARK_MARGIN);
        if cell < marks.len() { marks[cell] } else { 0 }
    }

    #[inline(always)]
    const fn set(&mut self, tile: Tile<B>, mark: u8) {
        let (marks, cell) =
            (as_mut_slice(&mut self.0), tile.bit() as usize + Bits::<B>::MARK_MARGIN);
        if cell < marks.len() {
            marks[cell] = mark;
        }
    }

    /// The step from a tile to the neighbor that reached it.
    #[inline(always)]
    pub(in crate::search) const fn back(&self, tile: Tile<B>) -> Option<HexDirection> {
        back(self.at(tile))
    }

    /// `back` for every tile.
    #[inline(always)]
    pub(in crate::search) const fn steps_back(&self) -> HexMap<B, Option<HexDirection>> {
        let mut steps: HexMap<B, Option<HexDirection>> = HexMap::filled(None);
        let (marks, slots) = (as_slice(&self.0), steps.as_mut_slice());
        let mut index: usize = 0;
        while index < B::LEN {
            let cell: usize = Bits::<B>::bit_of(index) as usize + Bits::<B>::MARK_MARGIN;
            if cell < Self::LEN {
                slots[index] = back(marks[cell]);
            }
            index += 1;
        }
        steps
    }

    #[inline(always)]
    pub(in crate::search) const fn onward(&self, tile: Tile<B>) -> Option<HexDirection> {
        HexDirection::from_index((self.at(tile) as usize >> 4).wrapping_sub(1))
    }

    #[inline(always)]
    pub(in crate::search) const fn set_onward(&mut self, tile: Tile<B>, direction: HexDirection) {
        self.set(tile, self.at(tile) & 15 | (direction as u8 + 1) << 4);
    }
}

#[inline(always)]
pub(super) const fn back(mark: u8) -> Option<HexDirection> {
    let index: usize = mark as usize >> 1 & 7;
    if 0 < index && index < 7 { Some(HexDirection::numbered(index as u8 - 1)) } else { None }
}
