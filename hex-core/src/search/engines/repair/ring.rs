//! Buckets for the next few totals, which spare a first search with low prices the tree.
//!
//! A tile can leave them only when its turn comes or they are drained, so nothing may change while they
//! are in use. They take only labels with no free step, and so can keep their links where that count would be.

use crate::set::places::{lowest, place_of};
use crate::support::invariant::surely;

/// A tile can wait here for a price from 1 to below this.
pub(super) const BUCKETS: usize = 16;
const END: u16 = u16::MAX;

#[derive(Clone)]
#[repr(C)]
pub(super) struct Ring {
    /// The list of the tiles that have the total of this round.
    due: u16,
    /// Bit `n` is set if a tile waits with a total that is `n` more.
    filled: u16,
    /// The list of each total, modulo their number.
    heads: [u16; BUCKETS],
}

impl Ring {
    pub(super) const UNUSED: Self = Self { due: 0, filled: 0, heads: [0; BUCKETS] };
    pub(super) const EMPTY: Self = Self { due: END, filled: 0, heads: [END; BUCKETS] };

    #[inline(always)]
    pub(super) const fn push(&mut self, index: usize, total: u32, price: u16, link: &mut u16) {
        let head: &mut u16 = &mut self.heads[total as usize % BUCKETS];
        (*link, *head) = (*head, index as u16);
        self.filled |= 1 << (price as usize % BUCKETS);
    }

    #[inline(always)]
    pub(super) const fn has_due(&self) -> bool {
        self.due != END
    }

    /// A tile that is due. Its link becomes its count of free steps again.
    #[inline(always)]
    pub(super) const fn pop(&mut self, links: &mut [u16]) -> Option<usize> {
        let index: usize = self.due as usize;
        if index >= links.len() {
            return None;
        }
        (self.due, links[index]) = (links[index], 0);
        Some(index)
    }

    /// The least total of all that wait, after a round that had the total `now`.
    #[inline(always)]
    pub(super) const fn least(&self, now: u32) -> Option<u32> {
        if self.filled == 0 {
            None
        } else {
            Some(now + place_of(lowest(self.filled as usize)) as u32)
        }
    }

    /// Goes on from the total `now` to `next`, which is no more than the least.
    #[inline(always)]
    pub(super) const fn advance(&mut self, now: u32, next: u32) {
        if self.filled != 0 && surely!(next.wrapping_sub(now) < BUCKETS as u32) {
            let head: &mut u16 = &mut self.heads[next as usize % BUCKETS];
            (self.due, *head) = (*head, END);
            self.filled = self.filled >> next.wrapping_sub(now) & !1;
        }
    }

    /// Any tile that waits, between rounds.
    #[inline]
    pub(super) const fn drain(&mut self, now: u32, links: &mut [u16]) -> Option<usize> {
        let Some(total) = self.least(now) else { return None };
        self.due = self.heads[total as usize % BUCKETS];
        let index: Option<usize> = self.pop(links);
        (self.heads[total as usize % BUCKETS], self.due) = (self.due, END);
        if self.heads[total as usize % BUCKETS] == END {
            self.filled &= self.filled - 1;
        }
        index
    }
}
