//! The moves that the planner has yet to try, in less room than they can need.
//!
//! When the heap is full it forgets a late entry, and keeps the least that it has forgotten: the
//! *horizon*. Entries come out in order up to there. Then the planner has to offer them all again.

use crate::board::{Bits, Board, Tile, WORD_BITS};
use crate::coord::HexDirection;
use crate::support::array::{filled, flatten_mut};
use crate::support::heap;

/// For each word of a set, so a little over one for every two tiles.
const ENTRIES_PER_WORD: usize = WORD_BITS as usize * 9 / 16;

/// How many leaves a full heap looks at for the latest entry.
const RIVALS: u8 = 10;

/// A step into a tile, as a number that sorts by how soon it should be tried:
///
/// ```text
/// total: 35 bits | distance left: 7 | tile: 16 | direction: 3 | facing before: 3
/// ```
#[derive(Clone, Copy)]
pub(super) struct Entry(u64);

impl Entry {
    #[inline(always)]
    pub(super) const fn new<B: Board>(
        total: u64,
        distance: u32,
        tile: Tile<B>,
        direction: HexDirection,
        before: HexDirection,
    ) -> Self {
        let near = if distance < 127 { distance } else { 127 };
        let rest =
            near << 22 | (tile.index() as u32) << 6 | (direction as u32) << 3 | before as u32;
        Self(total << 29 | rest as u64)
    }

    #[inline(always)]
    pub(super) const fn total(self) -> u64 {
        self.0 >> 29
    }

    /// The tile, the direction and the facing before.
    #[inline(always)]
    pub(super) const fn step<B: Board>(self) -> (Tile<B>, HexDirection, HexDirection) {
        let tile = Tile::numbered((self.0 as u32 >> 6) as u16 as usize);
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
    /// All zero: `clear` it before use.
    pub(super) const UNUSED: Self =
        Self { len: 0, rival: 0, horizon: 0, entries: filled([0; ENTRIES_PER_WORD]) };

    /// The same on every target, so that plans are too.
    const ROOM: usize = (Bits::<B>::COUNT.div_ceil(16) * 9) as usize;

    #[inline(always)]
    pub(super) const fn clear(&mut self) {
        (self.len, self.horizon) = (0, u64::MAX);
    }

    #[inline(always)]
    pub(super) const fn has_forgotten(&self) -> bool {
        self.horizon != u64::MAX
    }

    #[inline(always)]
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
                if rival < entries.len() && entries[rival] > latest {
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

    #[inline(always)]
    pub(super) const fn is_full(&self) -> bool {
        self.len == Self::ROOM
    }

    /// The least entry, unless there is none before the horizon.
    #[inline(always)]
    pub(super) const fn pop(&mut self) -> Option<Entry> {
        match heap::pop(flatten_mut(&mut self.entries), &mut self.len) {
            Some(entry) if entry < self.horizon => Some(Entry(entry)),
            _ => None,
        }
    }
}
