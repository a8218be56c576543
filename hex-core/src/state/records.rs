//! What is known of each spot, in 23 bytes: a `Record`, a `Tag`, and a slot of the hash table.

use super::Spot;
use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::support::invariant::surely;

/// One more than the index of a record, so that zeroed memory links to none.
#[derive(Clone, Copy)]
pub(super) struct Link(u16);

impl Link {
    pub(super) const NONE: Self = Self(0);

    #[inline(always)]
    pub(super) const fn to(index: usize) -> Self {
        Self(index as u16 + 1)
    }

    /// For `NONE` it is past every record, so a test of bounds tests for that too.
    #[inline(always)]
    pub(super) const fn index(self) -> usize {
        (self.0 as usize).wrapping_sub(1)
    }

    #[inline(always)]
    pub(super) const fn is_none(self) -> bool {
        self.0 == 0
    }
}

/// A spot's tile and state, as one number to compare. Its facing is in its `Tag`.
#[derive(Clone, Copy)]
pub(super) struct Key(u32);

impl Key {
    #[inline]
    pub(super) const fn of<B: Board>(spot: Spot<B>) -> Self {
        Self((spot.state as u32) << 16 | spot.tile.index() as u32)
    }

    #[inline]
    pub(super) const fn spot<B: Board>(self, tag: Tag) -> Spot<B> {
        let tile: Tile<B> = Tile::numbered(self.0 as u16 as usize);
        Spot { tile, facing: tag.facing(), state: (self.0 >> 16) as u16 }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Stage {
    Fresh,
    Settled,
    Again,
    Resettled,
}

/// ```text
/// bits   4 3     2 1 0
///        stage   facing
/// ```
#[derive(Clone, Copy)]
pub(super) struct Tag(u8);

impl Tag {
    #[inline]
    pub(super) const fn at(self, stage: Stage) -> Self {
        Self(self.0 & 7 | (stage as u8) << 3)
    }

    #[inline]
    pub(super) const fn stage(self) -> Stage {
        match self.0 >> 3 {
            0 => Stage::Fresh,
            1 => Stage::Settled,
            2 => Stage::Again,
            _ => Stage::Resettled,
        }
    }

    #[inline]
    const fn facing(self) -> HexDirection {
        HexDirection::numbered(self.0 & 7)
    }
}

/// One of two things, since a record has no room for both. Its stage tells which it needs.
#[derive(Clone, Copy)]
pub(super) struct RankOrFormer(u32);

impl RankOrFormer {
    /// For a spot that is `Fresh`: the rank that it waits with.
    #[inline]
    pub(super) const fn from_rank(rank: u32) -> Self {
        Self(rank)
    }

    /// For one that is `Again` or `Resettled`: its parent and its cost from before the round.
    #[inline]
    pub(super) const fn from_former(parent: Link, cost: u32) -> Self {
        Self((parent.0 as u32) << 16 | cost as u16 as u32)
    }

    #[inline]
    pub(super) const fn rank(self) -> u32 {
        self.0
    }

    #[inline]
    pub(super) const fn former_parent(self) -> Link {
        Link((self.0 >> 16) as u16)
    }

    /// Half of the cost is kept. That is enough, since it is at most a `u16` above its parent's.
    #[inline]
    pub(super) const fn former_cost(self, parent_cost: u32) -> u32 {
        parent_cost + (self.0 as u16).wrapping_sub(parent_cost as u16) as u32
    }
}

#[derive(Clone, Copy)]
pub(super) struct Record {
    pub(super) key: Key,
    pub(super) cost: u32,
    pub(super) rank_or_former: RankOrFormer,
    /// The spot that the cheapest offer came from.
    pub(super) parent: Link,
    /// The next record in its slot of the hash table.
    chained: Link,
    /// The records on each side of it in its bucket of a queue, while it waits. While it is
    /// `Resettled`, `after` is the one that resettled before it.
    pub(super) before: Link,
    pub(super) after: Link,
}

#[derive(Clone)]
#[repr(C)] // `len` comes first, where a Cortex-M0 reaches it in one instruction.
pub(super) struct Records<const ROOM: usize> {
    /// The records before this are in use. The others hold what an earlier search left.
    pub(super) len: u16,
    pub(super) tags: [Tag; ROOM],
    slots: [Link; ROOM],
    pub(super) all: [Record; ROOM],
}

impl<const ROOM: usize> Records<ROOM> {
    #[inline]
    pub(super) const fn new() -> Self {
        const BLANK: Record = Record {
            key: Key(0),
            cost: 0,
            rank_or_former: RankOrFormer(0),
            parent: Link::NONE,
            chained: Link::NONE,
            before: Link::NONE,
            after: Link::NONE,
        };
        Self { len: 0, tags: [Tag(0); ROOM], slots: [Link::NONE; ROOM], all: [BLANK; ROOM] }
    }

    #[inline]
    pub(super) const fn clear(&mut self) {
        self.len = 0;
        self.slots = [Link::NONE; ROOM];
    }

    /// The slot of the hash table for a spot.
    ///
    /// The tile, the state and the facing each step round a circle by an irrational part of it, which
    /// spreads a run of any of them evenly. Scaling that to the table takes no division.
    #[inline]
    pub(super) const fn slot(key: Key, facing: HexDirection) -> usize {
        let turned: u32 = (facing as u32).wrapping_mul(0x8cb9_2ba7);
        let place: u32 = key.0.wrapping_mul(0xd1b5_9e37).wrapping_add(turned) >> 16;
        ((place * ROOM as u32) >> 16) as usize
    }

    /// The index of a spot's record, given its `slot`.
    #[inline]
    pub(super) const fn find(&self, slot: usize, key: Key, facing: HexDirection) -> Option<usize> {
        let mut index: usize = if surely!(slot < ROOM) { self.slots[slot].index() } else { ROOM };
        while index < ROOM {
            if self.all[index].key.0 == key.0 && self.tags[index].0 & 7 == facing as u8 {
                return Some(index);
            }
            index = self.all[index].chained.index();
        }
        None
    }

    /// The index of a new record for a `Fresh` spot, or `None` if the room is full.
    #[inline]
    pub(super) const fn add(
        &mut self,
        slot: usize,
        key: Key,
        facing: HexDirection,
    ) -> Option<usize> {
        let index: usize = self.len as usize;
        if index >= ROOM || !surely!(slot < ROOM) {
            return None;
        }
        (self.all[index].key, self.all[index].chained) = (key, self.slots[slot]);
        (self.tags[index], self.slots[slot]) = (Tag(facing as u8), Link::to(index));
        self.len += 1;
        Some(index)
    }
}
