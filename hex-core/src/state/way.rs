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
use super::records::{Link, Record, Stage, Tag};
use crate::board::Board;
use crate::support::invariant::surely;
use crate::support::iterator::forward_iterator;

const LEVELS: usize = 4;
const PART_BITS: u32 = 4;
const PARTS: usize = 1 << PART_BITS;

/// The ways of a search, either as they are or as they were before the round that is on.
#[derive(Clone, Copy)]
pub(super) struct Tree<'a> {
    pub(super) records: &'a [Record],
    pub(super) tags: &'a [Tag],
    /// 0 or 1. `Option<Way>` would keep its tag in a `bool`, and be copied by a call to `memcpy`.
    pub(super) is_former: u32,
}

impl Tree<'_> {
    #[inline]
    const fn goes_by_former(&self, tag: Tag) -> bool {
        self.is_former != 0 && !matches!(tag.stage(), Stage::Settled)
    }

    #[inline]
    const fn parent(&self, spot: Link) -> Link {
        let index: usize = spot.index();
        if !surely!(index < self.records.len() && index < self.tags.len()) {
            Link::NONE
        } else if self.goes_by_former(self.tags[index]) {
            self.records[index].rank_or_former.former_parent()
        } else {
            self.records[index].parent
        }
    }
}

/// The spots of [`StateSearch::way_to`](crate::StateSearch::way_to), each with the cost up to it.
#[derive(Clone)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct Way<'a, B: Board> {
    tree: Tree<'a>,
    end: Link,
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
    pub(super) const fn new(tree: Tree<'a>, end: Link) -> Self {
        let (mut len, mut spot): (u32, Link) = (0, end);
        while !spot.is_none() {
            debug_assert!((len as usize) < tree.records.len(), "parents never lead in a circle");
            (len, spot) = (len + 1, tree.parent(spot));
        }
        let ends: [[Link; PARTS]; LEVELS] = [[Link::NONE; PARTS]; LEVELS];
        Self { tree, end, len, given: 0, cost: 0, ends, board: PhantomData }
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
        let (index, Tree { records, tags, .. }) = (end.index(), self.tree);
        if !surely!(index < records.len() && index < tags.len()) {
            return None;
        }
        let (record, tag): (&Record, Tag) = (&records[index], tags[index]);
        self.given += 1;
        self.cost = if self.tree.goes_by_former(tag) {
            record.rank_or_former.former_cost(self.cost)
        } else {
            record.cost
        };
        Some((record.key.spot(tag), self.cost))
    }

    /// How many spots are left.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        (self.len - self.given) as usize
    }

    /// Notes the ends of the parts of a `level`, walking back from `spot`, which is at `place`.
    #[inline]
    const fn note_ends(&mut self, level: usize, mut spot: Link, mut place: u32) {
        let shift: u32 = PART_BITS * level as u32;
        self.ends[level][(place >> shift) as usize % PARTS] = spot;
        while place >> shift > self.given >> shift {
            (spot, place) = (self.tree.parent(spot), place - 1);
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
