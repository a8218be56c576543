//! The moves that the planner has yet to try, in less room than they can need.
//!
//! When the heap is full it forgets a late entry, and keeps the least that it has forgotten: the
//! *horizon*. Entries come out in order up to there. Then the planner has to offer them all again.

use crate::board::{Bits, Board, Tile, WORD_BITS};
use crate::coord::HexDirection;
use crate::support::array::{filled, flatten_mut};
use crate::support::heap;
use crate::support::invariant::surely;

/// The room goes by the bits of a set, tiles or not, so it is a little over one entry for two tiles.
const ENTRIES_PER_WORD: usize = WORD_BITS as usize / 16 * ENTRIES_PER_16_BITS;
const ENTRIES_PER_16_BITS: usize = 9;

/// How many leaves a full heap looks at for the latest entry.
const RIVALS: u8 = 10;

/// A step into a tile, as a number that sorts by how soon it should be tried:
///
/// ```text
/// rank: 42 bits | tile: 16 | direction: 3 | facing before: 3
/// ```
#[derive(Clone, Copy)]
pub(super) struct Entry(u64);

/// A total, and then what decides between equal totals. It does not record its layout:
/// `has_free_steps` tells. If that changes between polls, totals are misread, but the search ends.
///
/// ```text
/// by distance            total: 35 bits | steps left: 7
/// by length              0 | total: 25  | steps in all: 16
///   if the total is more 1 | total: 35  | unused: 6
/// ```
#[derive(Clone, Copy)]
pub(super) struct Rank(u64);

impl Rank {
    /// Set in a rank `by_length` whose total leaves no room for the steps.
    const DEAR: u64 = 1 << 41;

    /// The nearest to the goal comes first, which gets there soonest.
    #[inline]
    pub(super) const fn by_distance(total: u64, distance: u32) -> Self {
        Self(total << 7 | if distance < 127 { distance } else { 127 } as u64)
    }

    /// The shortest way comes first, so that free steps do not wander.
    #[inline]
    pub(super) const fn by_length(total: u64, steps: u32) -> Self {
        let steps: u64 = if steps < 0xffff { steps } else { 0xffff } as u64;
        Self(if total < Self::DEAR >> 16 { total << 16 | steps } else { Self::DEAR | total << 6 })
    }

    /// The total of a rank `by_distance`.
    #[inline]
    pub(super) const fn total(self) -> u64 {
        self.0 >> 7
    }

    /// The total and the steps of a rank `by_length`.
    #[inline]
    pub(super) const fn total_and_steps(self) -> (u64, u16) {
        if self.0 < Self::DEAR {
            (self.0 >> 16, self.0 as u16)
        } else {
            ((self.0 - Self::DEAR) >> 6, 0)
        }
    }
}

impl Entry {
    #[inline]
    pub(super) const fn new<B: Board>(
        Rank(rank): Rank,
        tile: Tile<B>,
        direction: HexDirection,
        before: HexDirection,
    ) -> Self {
        let step: u32 = (tile.index() as u32) << 6 | (direction as u32) << 3 | before as u32;
        Self(rank << 22 | step as u64)
    }

    #[inline]
    pub(super) const fn rank(self) -> Rank {
        Rank(self.0 >> 22)
    }

    /// The tile, the direction and the facing before.
    #[inline]
    pub(super) const fn step<B: Board>(self) -> (Tile<B>, HexDirection, HexDirection) {
        let tile = Tile::stored((self.0 as u32 >> 6) as u16);
        (
            tile,
            HexDirection::numbered(self.0 as u8 >> 3 & 7),
            HexDirection::numbered(self.0 as u8 & 7),
        )
    }
}

#[derive(Clone, Copy)]
pub(super) struct Queue<B: Board> {
    len: usize,
    /// The leaf of the heap that a new entry was last compared with.
    rival: usize,
    horizon: u64,
    entries: B::PerWord<[u64; ENTRIES_PER_WORD]>,
}

impl<B: Board> Queue<B> {
    /// All zero: `restart` it before use.
    pub(super) const UNUSED: Self =
        Self { len: 0, rival: 0, horizon: 0, entries: filled([0; ENTRIES_PER_WORD]) };

    /// The same on every target, so that plans are too.
    const ROOM: usize = Bits::<B>::COUNT.div_ceil(16) as usize * ENTRIES_PER_16_BITS;

    #[inline]
    pub(super) const fn clear(&mut self) {
        (self.len, self.horizon) = (0, u64::MAX);
    }

    /// `clear`, which also forgets the last search, whose `rival` would change which of two equal plans is found.
    #[inline]
    pub(super) const fn restart(&mut self) {
        self.rival = 0;
        self.clear();
    }

    #[inline]
    pub(super) const fn has_forgotten(&self) -> bool {
        self.horizon != u64::MAX
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn offer(&mut self, Entry(entry): Entry) {
        if entry >= self.horizon {
            return;
        }
        let entries = flatten_mut(&mut self.entries).split_at_mut(Self::ROOM).0;
        let mut place = self.len;
        if place < Self::ROOM {
            self.len += 1;
        } else {
            // The second half of a heap is its leaves.
            let (mut latest, mut tries) = (entry, 0);
            while tries < RIVALS {
                let next = self.rival.wrapping_add(1);
                self.rival =
                    if next >= Self::ROOM / 2 && next < Self::ROOM { next } else { Self::ROOM / 2 };
                let rival = self.rival;
                if surely!(rival < entries.len()) && entries[rival] > latest {
                    (latest, place) = (entries[rival], rival);
                }
                tries += 1;
            }
            if latest < self.horizon {
                self.horizon = latest;
            }
        }
        heap::raise(entries, place, entry);
    }

    #[inline]
    pub(super) const fn is_full(&self) -> bool {
        self.len == Self::ROOM
    }

    /// The least entry, unless there is none before the horizon.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn pop(&mut self) -> Option<Entry> {
        match heap::pop(flatten_mut(&mut self.entries), &mut self.len) {
            Some(entry) if entry < self.horizon => Some(Entry(entry)),
            _ => None,
        }
    }
}
