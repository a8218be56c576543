//! A way, listed from its start.
//!
//! Its links lead back from its end, and there is no room to turn them round. So the way is cut into
//! 16 parts, each of those into 16, and so on, four levels deep. On coming to a part, one walk back
//! through it notes where each of its own parts ends. Every spot is thus walked over four times at most.
//!
//! With 2 parts in place of 16, on coming to spot 4 of 7:
//!
//! ```text
//! spots      0 1 2 3 4 5 6
//! level 2    ------3 ----6     noted at the start
//! level 1            --5 6     noted now, walking back from 6
//! level 0            4 5       noted now, walking back from 5
//! ```

use core::fmt;
use core::marker::PhantomData;

use super::Spot;
use super::records::{Link, RankOrFormer, Record, Stage, Tag};
use crate::board::Board;
use crate::support::invariant::surely;
use crate::support::iterator::forward_iterator;

const LEVELS: usize = 4;
const PART_BITS: u32 = 4;
const PARTS: usize = 1 << PART_BITS;

/// The spots of [`StateSearch::way_to`](crate::StateSearch::way_to), each with the cost up to it.
#[derive(Clone)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct Way<'a, B: Board> {
    records: &'a [Record],
    tags: &'a [Tag],
    end: Link,
    /// Whether it is the way from before the round that is on.
    is_former: bool,
    /// How many spots the way has, how many have been given, and the cost up to the last of those.
    len: u32,
    given: u32,
    cost: u32,
    /// For each level, the last spot of each part.
    ends: [[Link; PARTS]; LEVELS],
    board: PhantomData<B>,
}

impl<'a, B: Board> Way<'a, B> {
    #[inline]
    pub(super) const fn new(
        records: &'a [Record],
        tags: &'a [Tag],
        end: Link,
        is_former: bool,
    ) -> Self {
        let ends: [[Link; PARTS]; LEVELS] = [[Link::NONE; PARTS]; LEVELS];
        let mut way = Self {
            records,
            tags,
            end,
            is_former,
            len: 0,
            given: 0,
            cost: 0,
            ends,
            board: PhantomData,
        };
        let mut spot: Link = end;
        while !spot.is_none() {
            debug_assert!((way.len as usize) < records.len(), "parents never lead in a circle");
            (way.len, spot) = (way.len + 1, way.parent(spot));
        }
        way
    }

    /// The next spot and its cost; the const twin of [`Iterator::next`].
    pub const fn next(&mut self) -> Option<(Spot<B>, u32)> {
        if self.given == self.len {
            return None;
        }
        // The last spot of the part that holds the next one, and its place in the way.
        let (mut end, mut last, mut level): (Link, u32, usize) = (self.end, self.len - 1, LEVELS);
        while level > 0 {
            level -= 1;
            let shift: u32 = PART_BITS * level as u32;
            if self.given & (((PARTS as u32) << shift) - 1) == 0 {
                self.note_ends(level % LEVELS, end, last);
            }
            end = self.ends[level % LEVELS][(self.given >> shift) as usize % PARTS];
            let full: u32 = self.given | ((1 << shift) - 1);
            last = if full < last { full } else { last };
        }
        let index: usize = end.index();
        if !surely!(index < self.records.len() && index < self.tags.len()) {
            return None;
        }
        self.given += 1;
        self.cost = match self.former(index) {
            Some(former) => former.former_cost(self.cost),
            None => self.records[index].cost,
        };
        Some((self.records[index].key.spot(self.tags[index]), self.cost))
    }

    /// How many spots are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        (self.len - self.given) as usize
    }

    /// What a record was before the round, if this way goes by that and the round has changed it.
    #[inline]
    const fn former(&self, index: usize) -> Option<RankOrFormer> {
        let has_changed: bool = self.is_former
            && surely!(index < self.records.len() && index < self.tags.len())
            && !matches!(self.tags[index].stage(), Stage::Settled);
        if has_changed { Some(self.records[index].rank_or_former) } else { None }
    }

    #[inline]
    const fn parent(&self, spot: Link) -> Link {
        match self.former(spot.index()) {
            Some(former) => former.former_parent(),
            None if surely!(spot.index() < self.records.len()) => self.records[spot.index()].parent,
            None => Link::NONE,
        }
    }

    /// Notes the ends of the parts of a `level`, walking back from `spot`, which is at `place`.
    #[inline]
    const fn note_ends(&mut self, level: usize, mut spot: Link, mut place: u32) {
        let shift: u32 = PART_BITS * level as u32;
        self.ends[level][(place >> shift) as usize % PARTS] = spot;
        while place >> shift > self.given >> shift {
            (spot, place) = (self.parent(spot), place - 1);
            if place >> shift != (place + 1) >> shift {
                self.ends[level][(place >> shift) as usize % PARTS] = spot;
            }
        }
    }
}

impl<B: Board> fmt::Debug for Way<'_, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

forward_iterator!(impl[B: Board] Way<'_, B> => (Spot<B>, u32), exact);
