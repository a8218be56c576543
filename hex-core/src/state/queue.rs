//! The spots that wait, in buckets by their ranks.
//!
//! It works as the queue of `search::engines::buckets` does, but an estimate can put a rank anywhere
//! in a `u32`, which takes twice the buckets. A spot's bucket is chosen by the highest digit in which
//! its rank differs from `now`, and by the rank's digit there:
//!
//! ```text
//! bits      31..29     28..25     ...   12..9    8..5     4..0
//! buckets   128..136   112..128   ...   48..64   32..48   0..32
//! ```
//!
//! Each of the first 32, the *near* ones, holds one rank. When those run out, `now` moves up to the
//! least rank in the next bucket, which is *drained* into lower ones. That can happen to a spot seven
//! times at most.
//!
//! The spots that settle next are *in hand*, and the last to come goes first, which leads soonest to
//! the goal. But a spot that a free move led to, or whose rank is below `now`, goes to the bucket of
//! `now`, which is taken in hand when the hand is empty. So those go breadth first.

use super::records::{Link, Record};
use crate::support::invariant::surely;

const NEAR: usize = 32;
const BUCKETS: usize = 136;
// `far_bucket` spells out the digits, so these two are no settings.
const _: () =
    assert!(far_bucket(NEAR as u32, 0) == NEAR + 1 && far_bucket(u32::MAX, 0) == BUCKETS - 1);

/// `BY_COST` tells whether a spot's rank here is its cost, or the one that its record keeps.
#[derive(Clone)]
#[repr(C)] // The small fields come first, where a Cortex-M0 reaches them in one instruction.
pub(super) struct Queue<const BY_COST: bool> {
    /// No spot that waits has a lower rank.
    pub(super) now: u32,
    in_hand: Link,
    heads: [Link; BUCKETS],
}

impl<const BY_COST: bool> Queue<BY_COST> {
    pub(super) const EMPTY: Self =
        Self { now: 0, in_hand: Link::NONE, heads: [Link::NONE; BUCKETS] };

    #[inline]
    const fn rank(record: &Record) -> u32 {
        if BY_COST { record.cost } else { record.rank_or_former.rank() }
    }

    #[inline]
    const fn bucket(&self, rank: u32) -> usize {
        debug_assert!(rank >= self.now, "no spot waits with a rank below `now`");
        if (rank ^ self.now) < NEAR as u32 {
            rank as usize % NEAR
        } else {
            far_bucket(rank, self.now)
        }
    }

    /// Queues the record at `index` in the bucket of its rank.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn push(&mut self, records: &mut [Record], index: usize) {
        if !surely!(index < records.len()) {
            return;
        }
        let bucket: usize = self.bucket(Self::rank(&records[index]));
        if surely!(bucket < BUCKETS) {
            let after: Link = self.heads[bucket];
            self.heads[bucket] = Link::to(index);
            (records[index].before, records[index].after) = (Link::NONE, after);
            if after.index() < records.len() {
                records[after.index()].before = Link::to(index);
            }
        }
    }

    /// Queues a record whose rank is `now`, to settle next.
    #[inline]
    pub(super) const fn push_in_hand(&mut self, records: &mut [Record], index: usize) {
        if surely!(index < records.len()) {
            (records[index].after, self.in_hand) = (self.in_hand, Link::to(index));
        }
    }

    /// Takes out a record that is to get another rank, and tells whether it did. One whose rank is
    /// `now` can settle no sooner, and stays.
    #[inline]
    pub(super) const fn remove(&mut self, records: &mut [Record], index: usize) -> bool {
        if !surely!(index < records.len()) || Self::rank(&records[index]) == self.now {
            return false;
        }
        let Record { before, after, .. } = records[index];
        if before.index() < records.len() {
            records[before.index()].after = after;
        } else {
            let bucket: usize = self.bucket(Self::rank(&records[index]));
            if surely!(bucket < BUCKETS) {
                debug_assert!(
                    self.heads[bucket].index() == index,
                    "a spot with none before is first"
                );
                self.heads[bucket] = after;
            }
        }
        if after.index() < records.len() {
            records[after.index()].before = before;
        }
        true
    }

    /// Takes out a record with the least rank, and gives its index.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn pop(&mut self, records: &mut [Record]) -> Option<usize> {
        if self.in_hand.is_none() {
            self.advance(records);
        }
        let index: usize = self.in_hand.index();
        if index >= records.len() {
            return None;
        }
        debug_assert!(Self::rank(&records[index]) == self.now, "a spot in hand has the rank `now`");
        self.in_hand = records[index].after;
        Some(index)
    }

    /// Takes in hand the spots with the least rank, if any wait.
    #[inline(never)]
    const fn advance(&mut self, records: &mut [Record]) {
        let mut bucket: usize = self.now as usize % NEAR;
        while self.heads[bucket].is_none() {
            bucket += 1;
            if bucket >= BUCKETS {
                return;
            }
        }
        if bucket < NEAR {
            self.now += (bucket - self.now as usize % NEAR) as u32;
        } else {
            self.drain(records, bucket);
        }
        let head: &mut Link = &mut self.heads[self.now as usize % NEAR];
        (self.in_hand, *head) = (*head, Link::NONE);
    }

    /// Moves `now` up to the least rank in a far bucket, and that bucket's spots into lower ones.
    #[inline]
    const fn drain(&mut self, records: &mut [Record], bucket: usize) {
        let first: usize = self.heads[bucket].index();
        self.heads[bucket] = Link::NONE;
        let (mut index, mut least): (usize, u32) = (first, u32::MAX);
        while index < records.len() {
            let rank: u32 = Self::rank(&records[index]);
            least = if rank < least { rank } else { least };
            index = records[index].after.index();
        }
        debug_assert!(least > self.now, "ranks never fall");
        (self.now, index) = (least, first);
        while index < records.len() {
            let next: usize = records[index].after.index();
            self.push(records, index);
            index = next;
        }
    }
}

/// The bucket of a rank that differs from `now` above its low five bits.
#[inline(never)]
const fn far_bucket(rank: u32, now: u32) -> usize {
    let (mut first, mut high, mut apart): (usize, u32, u32) = (NEAR, rank >> 5, (rank ^ now) >> 9);
    while apart != 0 {
        (first, high, apart) = (first + 16, high >> 4, apart >> 4);
    }
    first + (high % 16) as usize
}
