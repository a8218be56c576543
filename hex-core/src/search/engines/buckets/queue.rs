//! The tiles that wait to be settled, in buckets by their totals.
//!
//! No total is below `now`, or 65,536 above it. A tile's bucket is chosen by the highest bit in
//! which its total differs from `now`, and by the total's digit there:
//!
//! ```text
//! bits      16 and up   15..13   12..9    8..5     4..0
//! buckets   72          64..72   48..64   32..48   0..32
//! ```
//!
//! So the buckets are in order, and each of the first 32 holds one total. When those run out, `now`
//! moves up to the next bucket that has a tile, which is *drained* into lower ones. That can happen
//! to a tile four times at most, whatever the costs.
//!
//! The bucket of `now` is taken *in hand* as a whole. Tiles that are one free step from those then
//! gather in the emptied bucket, and are taken in hand next. So free steps go breadth first.

/// The link that ends a bucket. It is no tile's index.
const END: u16 = u16::MAX;
/// How many buckets hold one total each.
const NEAR: usize = 32;
const BUCKETS: usize = 73;

/// All of a queue but what it keeps for each tile.
#[derive(Clone, Copy)]
#[repr(C)] // The small fields come first, where a Cortex-M0 reaches them in one instruction.
pub(in crate::search) struct Buckets {
    /// The total of the tiles that are being settled.
    pub(in crate::search) now: u32,
    /// The bucket that is being drained, or zero.
    draining: u8,
    /// The index of the first tile in hand.
    in_hand: u16,
    /// The index of each bucket's first tile.
    heads: [u16; BUCKETS],
}

impl Buckets {
    pub(in crate::search) const EMPTY: Self =
        Self { in_hand: END, heads: [END; BUCKETS], ..Self::UNUSED };
    /// All zero: make it `EMPTY` before use.
    pub(in crate::search) const UNUSED: Self =
        Self { now: 0, draining: 0, in_hand: 0, heads: [0; BUCKETS] };

    /// Whether free steps have led to more tiles with the total `now` than those in hand.
    #[inline(always)]
    pub(super) const fn has_more_now(&self) -> bool {
        self.heads[self.now as usize % NEAR] != END
    }

    #[inline(always)]
    const fn take_in_hand(&mut self, bucket: usize) {
        (self.in_hand, self.heads[bucket]) = (self.heads[bucket], END);
    }
}

pub(super) struct Queue<'a> {
    pub(super) buckets: &'a mut Buckets,
    /// For a waiting tile, the low half of its total and then the next tile of its bucket. For a
    /// settled tile, its total.
    pub(super) totals: &'a mut [u32],
    /// The tile before each in its bucket. It may be empty if `remove` is never called.
    pub(super) earlier: &'a mut [u16],
}

impl Queue<'_> {
    /// Queues a tile whose total is `price` above `now`.
    #[inline(always)]
    pub(super) const fn push(&mut self, index: usize, price: u16) {
        let now: u32 = self.buckets.now;
        let near: u32 = now % NEAR as u32 + price as u32;
        let bucket: usize = if near < NEAR as u32 { near as usize } else { far_bucket(now, price) };
        if bucket < BUCKETS && index < self.totals.len() {
            let next: u16 = self.buckets.heads[bucket];
            self.buckets.heads[bucket] = index as u16;
            self.totals[index] = (now + price as u32) << 16 | next as u32;
            if (next as usize) < self.earlier.len() {
                self.earlier[next as usize] = index as u16;
            }
        }
    }

    /// Takes one of the tiles in hand.
    #[inline(always)]
    pub(super) const fn pop(&mut self) -> Option<usize> {
        let index: usize = self.buckets.in_hand as usize;
        if index >= self.totals.len() {
            return None;
        }
        self.buckets.in_hand = self.totals[index] as u16;
        self.totals[index] = self.buckets.now;
        Some(index)
    }

    /// How far above `now` the total of a tile that waits is.
    #[inline(always)]
    pub(super) const fn price(&self, index: usize) -> u16 {
        let low: u32 = if index < self.totals.len() { self.totals[index] >> 16 } else { 0 };
        (low as i32 - (self.buckets.now & 0xffff) as i32) as u16
    }

    /// Takes out a tile that waits with this `price`.
    #[inline(always)]
    pub(super) const fn remove(&mut self, index: usize, price: u16) {
        let now: u32 = self.buckets.now;
        let near: u32 = now % NEAR as u32 + price as u32;
        let bucket: usize = if near < NEAR as u32 { near as usize } else { far_bucket(now, price) };
        if bucket >= BUCKETS || index >= self.totals.len() || index >= self.earlier.len() {
            return;
        }
        let (before, next): (u16, u16) = (self.earlier[index], self.totals[index] as u16);
        if self.buckets.heads[bucket] == index as u16 {
            self.buckets.heads[bucket] = next;
        } else if (before as usize) < self.totals.len() {
            self.totals[before as usize] = self.totals[before as usize] & !0xffff | next as u32;
            if (next as usize) < self.earlier.len() {
                self.earlier[next as usize] = before;
            }
        }
    }

    /// Moves `now` toward the least total, and drains up to `moves` tiles on the way. If that is
    /// enough, it takes the next tiles in hand. It is false if no tile waits.
    #[inline(always)]
    pub(super) const fn advance(&mut self, mut moves: u16) -> bool {
        let mut bucket: usize = self.buckets.draining as usize;
        if bucket == 0 {
            let now: u32 = self.buckets.now;
            bucket = now as usize % NEAR;
            while bucket < NEAR {
                if self.buckets.heads[bucket] != END {
                    self.buckets.now = now - now % NEAR as u32 + bucket as u32;
                    self.buckets.take_in_hand(bucket);
                    return true;
                }
                bucket += 1;
            }
            bucket += (now >> 5 & 15) as usize;
            while self.buckets.heads[bucket] == END {
                bucket += 1;
                if bucket >= BUCKETS {
                    return false;
                }
            }
            let first: usize = self.buckets.heads[bucket] as usize;
            let is_alone: bool = first < self.totals.len() && self.totals[first] as u16 == END;
            self.buckets.now =
                if is_alone { now + self.price(first) as u32 } else { least_in(bucket, now) };
        }
        self.buckets.draining = 0;
        while bucket < BUCKETS && (self.buckets.heads[bucket] as usize) < self.totals.len() {
            if moves == 0 {
                self.buckets.draining = bucket as u8;
                return true;
            }
            let index: usize = self.buckets.heads[bucket] as usize;
            self.buckets.heads[bucket] = self.totals[index] as u16;
            self.push(index, self.price(index));
            moves -= 1;
        }
        self.buckets.take_in_hand(self.buckets.now as usize % NEAR);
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
#[inline(always)]
const fn least_in(bucket: usize, now: u32) -> u32 {
    let digit: u32 = bucket as u32 % 16;
    match bucket / 16 {
        2 => now >> 9 << 9 | digit << 5,
        3 => now >> 13 << 13 | digit << 9,
        // The last bucket's digit is 8, which carries into bit 16.
        _ => (now >> 16 << 16) + (digit << 13),
    }
}
