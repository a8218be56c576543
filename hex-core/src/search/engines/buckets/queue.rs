//! The tiles that wait to be settled, in buckets by their totals.
//!
//! Every total is from `now` to 65,535 above it. A tile's bucket is chosen by the highest bit in
//! which its total differs from `now`, and by the total's digit there:
//!
//! ```text
//! bits      16 and up   15..13   12..9    8..5     4..0
//! buckets   72          64..72   48..64   32..48   0..32
//! ```
//!
//! So the buckets are in order, and each of the first 32, the *near* ones, holds one total. When
//! those run out, `now` moves up to the next bucket that has a tile, which is *drained* into lower
//! ones. That can happen to a tile four times at most, whatever the costs.
//!
//! The bucket of `now` is taken *in hand* as a whole. Tiles that are one free step from those then
//! gather in the emptied bucket, and are taken in hand next. So free steps go breadth first.

use crate::support::invariant::{element, surely};

/// The link that ends a bucket. It is no tile's index, so a test of bounds tests for it too.
const END: u16 = u16::MAX;
/// Not a setting: `first_far`, `far_bucket` and `least_in` spell out its five bits.
const NEAR: usize = 32;
const BUCKETS: usize = 73;
const _: () =
    assert!(far_bucket(0, NEAR as u16) == NEAR + 1 && least_in(NEAR + 1, 0) == NEAR as u32);

/// All of a queue but what it keeps for each tile.
#[derive(Clone, Copy)]
#[repr(C)] // The small fields come first, where a Cortex-M0 reaches them in one instruction.
pub(in crate::search) struct Buckets {
    /// The total of the tiles that are being settled.
    pub(super) now: u32,
    /// The index of the first tile in hand.
    pub(super) in_hand: u16,
    /// The index of each bucket's first tile.
    heads: [u16; BUCKETS],
}

impl Buckets {
    pub(in crate::search) const EMPTY: Self = Self { now: 0, in_hand: END, heads: [END; BUCKETS] };

    /// Whether free steps have led to more tiles with the total `now` than those in hand.
    #[inline]
    pub(super) const fn has_more_now(&self) -> bool {
        self.heads[self.now as usize % NEAR] != END
    }

    /// The bucket of a total that is `price` above `now`.
    #[inline]
    const fn bucket(&self, price: u16) -> usize {
        let near: u32 = self.now % NEAR as u32 + price as u32;
        if near < NEAR as u32 { near as usize } else { far_bucket(self.now, price) }
    }

    /// The lowest near bucket that has a tile.
    #[inline]
    const fn first_near(&self) -> Option<usize> {
        let mut bucket: usize = self.now as usize % NEAR;
        while bucket < NEAR {
            if self.heads[bucket] != END {
                return Some(bucket);
            }
            bucket += 1;
        }
        None
    }

    /// The lowest far bucket that has a tile. Those up to the digit of `now` have none.
    #[inline]
    const fn first_far(&self) -> Option<usize> {
        let mut bucket: usize = NEAR + (self.now >> 5 & 15) as usize;
        while self.heads[bucket] == END {
            bucket += 1;
            if bucket >= BUCKETS {
                return None;
            }
        }
        Some(bucket)
    }

    #[inline]
    const fn rise_to(&mut self, total: u32) {
        debug_assert!(total >= self.now, "totals never fall");
        self.now = total;
    }

    #[inline]
    const fn take_in_hand(&mut self, bucket: usize) {
        debug_assert!(self.in_hand == END, "the tiles in hand are settled before an advance");
        (self.in_hand, self.heads[bucket]) = (self.heads[bucket], END);
    }
}

/// What the queue knows of a tile that waits. It fits the slot that will hold the tile's total,
/// because `now` tells the high half of that.
///
/// ```text
/// the low half of its total: 16 bits | the next tile of its bucket: 16
/// ```
#[derive(Clone, Copy)]
struct Waiting(u32);

impl Waiting {
    #[inline]
    const fn new(total: u32, next: u16) -> Self {
        Self(total << 16 | next as u32)
    }

    /// How far above `now` its total is.
    #[inline]
    const fn price(self, now: u32) -> u16 {
        ((self.0 >> 16) as i32 - (now & 0xffff) as i32) as u16
    }

    #[inline]
    const fn next(self) -> u16 {
        self.0 as u16
    }
}

/// Where `$queue` keeps what it knows of the tile with an `$index`. It is a macro because const
/// evaluation pays for calls.
macro_rules! slot {
    ($queue:ident, $index:expr) => {
        ($index as i32 - $queue.first as i32) as usize
    };
}

pub(super) struct Queue<'a> {
    pub(super) buckets: &'a mut Buckets,
    /// For each tile, a `Waiting` from when it is pushed, and its total from when it is popped. Its
    /// mark tells which. The slots are bare numbers because they become the answer of a field.
    slots: &'a mut [u32],
    /// The tile before each in its bucket. It may be empty if `remove` is never called.
    earlier: &'a mut [u16],
    /// The index of the tile that both begin with.
    first: usize,
}

impl<'a> Queue<'a> {
    #[inline]
    pub(super) const fn new(
        buckets: &'a mut Buckets,
        slots: &'a mut [u32],
        earlier: &'a mut [u16],
        first: usize,
    ) -> Self {
        Self { buckets, slots, earlier, first }
    }

    #[inline(always)]
    pub(super) const fn reborrow(&mut self) -> Queue<'_> {
        Queue { buckets: self.buckets, slots: self.slots, earlier: self.earlier, first: self.first }
    }

    /// The total of a tile that has been popped.
    #[inline]
    pub(super) const fn total(&self, index: usize) -> u32 {
        element!(self.slots, slot!(self, index), 0)
    }

    #[inline]
    pub(super) const fn set_total(&mut self, index: usize, total: u32) {
        let slot: usize = slot!(self, index);
        if surely!(slot < self.slots.len()) {
            self.slots[slot] = total;
        }
    }

    #[inline]
    const fn waiting(&self, index: usize) -> Waiting {
        Waiting(element!(self.slots, slot!(self, index), 0))
    }

    /// How far above `now` the total of a tile that waits is.
    #[inline]
    pub(super) const fn price(&self, index: usize) -> u16 {
        Waiting(element!(self.slots, slot!(self, index), 0)).price(self.buckets.now)
    }

    /// Queues a tile whose total is `price` above `now`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn push(&mut self, index: usize, price: u16) {
        let (bucket, slot): (usize, usize) = (self.buckets.bucket(price), slot!(self, index));
        if surely!(bucket < BUCKETS && slot < self.slots.len()) {
            let next: u16 = self.buckets.heads[bucket];
            self.buckets.heads[bucket] = index as u16;
            self.slots[slot] = Waiting::new(self.buckets.now + price as u32, next).0;
            if slot!(self, next) < self.earlier.len() {
                self.earlier[slot!(self, next)] = index as u16;
            }
        }
    }

    /// Puts a tile with the total `now` in an empty hand.
    #[inline]
    pub(super) const fn hand_over(&mut self, index: usize) {
        self.set_total(index, Waiting::new(self.buckets.now, END).0);
        self.buckets.in_hand = index as u16;
    }

    /// Takes the first tile in hand, and tells whether there was one.
    #[inline]
    pub(super) const fn pop(&mut self) -> bool {
        let slot: usize = slot!(self, self.buckets.in_hand);
        if slot >= self.slots.len() {
            return false;
        }
        let tile: Waiting = Waiting(self.slots[slot]);
        debug_assert!(tile.price(self.buckets.now) == 0, "a tile in hand has the total `now`");
        self.buckets.in_hand = tile.next();
        self.slots[slot] = self.buckets.now;
        true
    }

    /// Takes out a tile that waits with this `price`, which is not zero, so that it is not in hand.
    #[inline]
    pub(super) const fn remove(&mut self, index: usize, price: u16) {
        let (bucket, slot): (usize, usize) = (self.buckets.bucket(price), slot!(self, index));
        if !surely!(bucket < BUCKETS && slot < self.earlier.len()) {
            return;
        }
        let (before, next): (u16, u16) = (self.earlier[slot], self.waiting(index).next());
        let slot: usize = slot!(self, before);
        if self.buckets.heads[bucket] == index as u16 {
            self.buckets.heads[bucket] = next;
        } else if surely!(slot < self.slots.len()) {
            debug_assert!(Waiting(self.slots[slot]).next() == index as u16, "the two links agree");
            self.slots[slot] = Waiting::new(self.slots[slot] >> 16, next).0;
            if slot!(self, next) < self.earlier.len() {
                self.earlier[slot!(self, next)] = before;
            }
        }
    }

    /// Takes in hand the tiles with the least total, or else drains a far bucket into lower ones and
    /// takes none. It is false if no tile waits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn advance(&mut self) -> bool {
        let now: u32 = self.buckets.now;
        if let Some(near) = self.buckets.first_near() {
            self.buckets.rise_to(now - now % NEAR as u32 + near as u32);
            self.buckets.take_in_hand(near);
            return true;
        }
        let Some(far) = self.buckets.first_far() else { return false };
        let mut index: u16 = self.buckets.heads[far];
        let first: Waiting = self.waiting(index as usize);
        if first.next() == END {
            // A tile that is alone in its bucket has the least total.
            self.buckets.rise_to(now + first.price(now) as u32);
            self.buckets.take_in_hand(far);
            return true;
        }
        self.buckets.rise_to(least_in(far, now));
        self.buckets.heads[far] = END;
        while slot!(self, index) < self.slots.len() {
            let tile: Waiting = Waiting(self.slots[slot!(self, index)]);
            self.push(index as usize, tile.price(self.buckets.now));
            index = tile.next();
        }
        true
    }
}

/// The bucket of a total that differs from `now` above its low five bits.
#[inline(never)]
const fn far_bucket(now: u32, price: u16) -> usize {
    let total: u32 = now + price as u32;
    let apart: u32 = total ^ now;
    if apart >> 9 == 0 {
        32 + (total >> 5 & 15) as usize
    } else if apart >> 13 == 0 {
        48 + (total >> 9 & 15) as usize
    } else if apart >> 16 == 0 {
        64 + (total >> 13 & 7) as usize
    } else {
        72
    }
}

/// The least total for which `far_bucket` gives `bucket`.
#[inline]
const fn least_in(bucket: usize, now: u32) -> u32 {
    let digit: u32 = bucket as u32 % 16;
    match bucket / 16 {
        2 => now >> 9 << 9 | digit << 5,
        3 => now >> 13 << 13 | digit << 9,
        // The last bucket's digit is 8, which carries into bit 16.
        _ => (now >> 16 << 16) + (digit << 13),
    }
}
