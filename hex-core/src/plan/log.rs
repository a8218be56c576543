//! The poses that the planner has reached, in order, packed as tightly as the board allows.

use crate::board::Board;
use crate::support::array::{as_mut_slice, as_slice, filled};

/// An append-only list with room for every pose. Positions in it count bits.
pub(super) struct Log<B: Board> {
    words: B::PoseLogWords,
    pub(super) end: u32,
}

impl<B: Board> Log<B> {
    pub(super) const ENTRY_BITS: u32 = B::SHAPE.pose_bits();

    pub(super) const EMPTY: Self = Self { words: filled(0), end: 0 };

    #[inline(always)]
    pub(super) const fn push(&mut self, entry: u32) {
        let (index, shift): (usize, u32) = ((self.end / 32) as usize, self.end % 32);
        if index < const { B::SHAPE.pose_log_words() - 1 } {
            let words: &mut [u32] = as_mut_slice(&mut self.words);
            words[index] |= entry << shift;
            // Two shifts, because one of 32 would overflow.
            words[index + 1] = entry >> 1 >> (31 - shift);
        }
        self.end += Self::ENTRY_BITS;
    }

    #[inline(always)]
    pub(super) const fn read(&self, position: u32) -> u32 {
        let (index, shift): (usize, u32) = ((position / 32) as usize, position % 32);
        if index >= const { B::SHAPE.pose_log_words() - 1 } {
            return 0;
        }
        let words: &[u32] = as_slice(&self.words);
        (words[index] >> shift | words[index + 1] << 1 << (31 - shift))
            & ((1 << Self::ENTRY_BITS) - 1)
    }
}
