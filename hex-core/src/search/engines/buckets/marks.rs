//! What a search with costs knows of each tile, in a byte.
//!
//! There is a byte for each bit of a set, and a margin, so a step adds a constant and needs no test
//! for the rim.

use crate::board::{Bits, Board, Tile, WORD_BITS, Word};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::search::Path;
use crate::set::words::word_at;
use crate::support::array::{as_slice, flatten_slice_mut};
use crate::support::control::some;
use crate::support::invariant::surely;
use crate::support::window::Window;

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

/// The marks that a search has come to, in fours.
#[derive(Clone, Copy)]
pub(in crate::search) struct Marks<B: Board>(Window<[u8; 4], B::MarkBytes>);

impl<B: Board> Marks<B> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn new() -> Self {
        Self(Window::new())
    }

    /// The bit of the first mark, which in the margin is negative.
    #[inline(always)]
    pub(super) const fn first_bit(&self) -> i32 {
        4 * self.0.start() as i32 - Bits::<B>::MARK_MARGIN as i32
    }

    #[inline(always)]
    pub(super) const fn as_mut_slice(&mut self) -> &mut [u8] {
        flatten_slice_mut(self.0.as_mut_slice())
    }

    #[inline(always)]
    pub(super) const fn whole_mut(&mut self) -> Option<&mut [u8]> {
        Some(flatten_slice_mut(some!(self.0.whole_mut())))
    }

    /// Adds the marks of `open` that are within `radius` of the bit `center`.
    ///
    /// One product spreads four bits over four bytes, each of which is then `UNREACHED` or blocked:
    ///
    /// ```text
    /// nibble                                  dcba
    /// times 0x204081    .......d cba...dc ba...dcb a...dcba
    /// and 0x1010101     .......d .......c .......b .......a
    /// ```
    #[inline(never)]
    pub(super) const fn load(&mut self, open: &B::PerWord<Word>, center: u32, radius: u32) {
        let (open, center) = (as_slice(open), center + Bits::<B>::MARK_MARGIN as u32);
        let (first, last): (u32, u32) = (center.saturating_sub(radius) / 4, (center + radius) / 4);
        while let Some(mut gap) = self.0.gap(first as usize, last as usize + 1) {
            while let Some(four) = gap.next() {
                let bit: u32 = (4 * four as u32).wrapping_sub(Bits::<B>::MARK_MARGIN as u32);
                let mut word: Word = word_at(open, (bit / WORD_BITS) as usize) >> (bit % WORD_BITS);
                let end: usize = four + ((WORD_BITS - bit % WORD_BITS) / 4) as usize;
                while gap.has_room_before(end) {
                    gap.put((((word as u32 & 15) * 0x0020_4081) & 0x0101_0101).to_le_bytes());
                    word >>= 4;
                }
            }
        }
    }

    #[inline(always)]
    const fn at(&self, bit: u32) -> Mark {
        let cell: usize = bit as usize + Bits::<B>::MARK_MARGIN;
        Mark(if let Some(four) = self.0.get(cell / 4) { four[cell % 4] } else { 0 })
    }

    /// Writes each tile's step back, once all the marks have been loaded.
    #[inline]
    pub(in crate::search) const fn write_steps_back(
        &mut self,
        steps: &mut HexMap<B, Option<HexDirection>>,
    ) {
        let (marks, steps, mut index) = (self.as_mut_slice(), steps.as_mut_slice(), 0);
        while index < B::LEN {
            let cell: usize = Bits::<B>::bit_of(index) as usize + Bits::<B>::MARK_MARGIN;
            if surely!(cell < marks.len()) {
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
        while let Some(back) = self.at(tile.bit()).back() {
            let Some(before) = tile.beyond::<WRAPS>(back) else { break };
            path.push(back.opposite());
            tile = before;
        }
        debug_assert!(tile.equals(path.start()), "the steps back end at the source");
        path.reverse();
        path.is_priced = true;
    }
}
