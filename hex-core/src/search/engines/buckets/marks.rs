//! What a search with costs knows of each tile, in a byte.
//!
//! There is a byte for each bit of a set, and a margin, so a step adds a constant and needs no test
//! for the rim.

use crate::board::{Bits, Board, Tile, WORD_BITS, Word};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::search::Path;
use crate::support::array::{as_mut_slice, as_slice, filled};
use crate::support::invariant::{element, surely};

/// One tile's byte.
///
/// ```text
/// bits    7 6 5 4   3 2 1   0
///          onward   back    unsettled
/// ```
///
/// `back` is one more than the index of the step to the neighbor that reached the tile, or 7 for a
/// source. `onward` is the same for the step of a traced path. A blocked tile, and what is no tile,
/// has zero. An open one goes from `UNREACHED` to *waiting*, which has a `back`, and then to settled.
#[derive(Clone, Copy)]
pub(super) struct Mark(pub(super) u8);

impl Mark {
    const UNSETTLED: u8 = 1;
    pub(super) const UNREACHED: Self = Self(Self::UNSETTLED);
    pub(super) const SOURCE: Self = Self(7 << 1 | Self::UNSETTLED);

    /// A tile that waits, and was entered by a step in `direction`.
    #[inline]
    pub(super) const fn entered(direction: HexDirection) -> Self {
        const BACK: &[u8; 6] = &[4 << 1, 5 << 1, 6 << 1, 1 << 1, 2 << 1, 3 << 1];
        Self(BACK[direction as usize] | Self::UNSETTLED)
    }

    /// Only for a tile that waits.
    #[inline]
    pub(super) const fn settled(self) -> Self {
        debug_assert!(
            self.0 > Self::UNSETTLED && self.0 & Self::UNSETTLED != 0,
            "a tile settles once"
        );
        Self(self.0 - Self::UNSETTLED)
    }

    #[inline]
    pub(super) const fn is_reached(self) -> bool {
        self.0 > Self::UNREACHED.0
    }

    #[inline]
    pub(super) const fn is_unsettled(self) -> bool {
        self.0 & Self::UNSETTLED != 0
    }

    #[inline]
    pub(super) const fn is_settled(self) -> bool {
        self.0 != 0 && !self.is_unsettled()
    }

    /// The step to the neighbor that reached the tile.
    #[inline]
    pub(super) const fn back(self) -> Option<HexDirection> {
        let index: usize = self.0 as usize >> 1 & 7;
        if 0 < index && index < 7 { Some(HexDirection::numbered(index as u8 - 1)) } else { None }
    }
}

#[derive(Clone, Copy)]
#[repr(align(4))] // So that four are written at once.
pub(in crate::search) struct Marks<B: Board>(pub(super) B::MarkBytes);

impl<B: Board> Marks<B> {
    pub(super) const LEN: usize = B::SHAPE.mark_bytes();
    pub(in crate::search) const BLANK: Self = Self(filled(0));

    /// Marks afresh the tiles of the words of `open` from `index` to before `end`.
    ///
    /// One product spreads four bits over four bytes, each of which is then `UNREACHED` or blocked:
    ///
    /// ```text
    /// nibble                                  dcba
    /// times 0x204081    .......d cba...dc ba...dcb a...dcba
    /// and 0x1010101     .......d .......c .......b .......a
    /// ```
    #[inline]
    pub(in crate::search) const fn load(&mut self, open: &[Word], mut index: usize, end: usize) {
        let marks: &mut [u8] = as_mut_slice(&mut self.0);
        while index < end && index < open.len() {
            let mut cell: usize = Bits::<B>::MARK_MARGIN + index * WORD_BITS as usize;
            let (mut word, last): (Word, usize) = (open[index], cell + WORD_BITS as usize - 4);
            while cell <= last && cell <= Self::LEN - 4 {
                if let Some(four) = marks.split_at_mut(cell).1.first_chunk_mut() {
                    *four = (((word as u32 & 15) * 0x0020_4081) & 0x0101_0101).to_le_bytes();
                }
                (word, cell) = (word >> 4, cell + 4);
            }
            index += 1;
        }
    }

    #[inline]
    const fn at(&self, tile: Tile<B>) -> Mark {
        Mark(element!(as_slice(&self.0), tile.bit() as usize + Bits::<B>::MARK_MARGIN, 0))
    }

    /// Writes each tile's step back.
    #[inline]
    pub(in crate::search) const fn write_steps_back(
        &self,
        steps: &mut HexMap<B, Option<HexDirection>>,
    ) {
        let (marks, steps, mut index) = (as_slice(&self.0), steps.as_mut_slice(), 0);
        while index < B::LEN {
            let cell: usize = Bits::<B>::bit_of(index) as usize + Bits::<B>::MARK_MARGIN;
            if surely!(cell < Self::LEN) {
                steps[index] = Mark(marks[cell]).back();
            }
            index += 1;
        }
    }

    /// Fills an empty path with the way to `tile`, after a search whose aim was `EveryPath`.
    #[inline]
    pub(in crate::search) const fn trace<const WRAPS: bool>(
        &self,
        mut tile: Tile<B>,
        path: &mut Path<B>,
    ) {
        while let Some(back) = self.at(tile).back() {
            let Some(before) = tile.beyond::<WRAPS>(back) else { break };
            path.push(back.opposite());
            tile = before;
        }
        debug_assert!(tile.equals(path.start()), "the steps back end at the source");
        path.reverse();
        path.is_priced = true;
    }
}
