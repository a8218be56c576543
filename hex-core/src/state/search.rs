//! The search that a caller drives, and the stages that it takes each spot through.

use core::fmt;
use core::marker::PhantomData;

use super::queue::Queue;
use super::records::{Key, Link, RankOrFormer, Records, Stage};
use super::way::Tree;
use super::{Spot, Way};
use crate::board::Board;
use crate::coord::HexDirection;
use crate::support::control::some;
use crate::support::invariant::surely;

/// The cheapest way through moves of your own, with room for `ROOM` [`Spot`]s, from 1 to 65,535.
///
/// You say what the moves are, and it keeps the books: [`settle`](Self::settle) gives a spot, and you
/// [`offer`](Self::offer) each move out of it. It knows no terrain, and a move may lead anywhere. You
/// can stop after any `settle`, and go on in a later tick.
///
/// It takes 23 bytes a spot and under 600 more, whatever the board.
///
/// ```
/// use hex_core::{Spot, StateSearch, board, tile};
///
/// board!(Hall = rhombus(9, 1));
/// let (lift, landing, goal) = (tile!(Hall, 1, 0), tile!(Hall, 7, 0), tile!(Hall, 8, 0));
///
/// let mut search = StateSearch::<Hall, 9>::new();
/// search.start(Spot::new(tile!(Hall, 0, 0)));
/// while let Some((here, _spent)) = search.settle()? {
///     if here.tile == goal {
///         break;
///     }
///     for tile in here.tile.neighbors() {
///         search.offer(Spot::new(tile), 1);
///     }
///     if here.tile == lift {
///         search.offer(Spot::new(landing), 2);
///     }
/// }
/// let way = search.way_to(Spot::new(goal)).unwrap();
/// assert!(way.map(|(spot, cost)| (spot.tile.hex().q, cost)).eq([(0, 0), (1, 1), (7, 3), (8, 4)]));
/// # Ok::<(), hex_core::OutOfRoom>(())
/// ```
#[derive(Clone)]
#[repr(C)] // The small fields come first, where a Cortex-M0 reaches them in one instruction.
#[doc(alias = "a_star", alias = "dijkstra")]
pub struct StateSearch<B: Board, const ROOM: usize> {
    /// The spot that settled last, which offers come from, and its cost.
    spent: u32,
    here: Link,
    /// Whether an offer has found no room.
    has_overflowed: bool,
    /// Whether a round is on. Otherwise `again` is empty.
    may_settle_again: bool,
    /// The last spot to resettle in this round.
    resettled: Link,
    fresh: Queue<false>,
    again: Queue<true>,
    records: Records<ROOM>,
    board: PhantomData<B>,
}

impl<B: Board, const ROOM: usize> StateSearch<B, ROOM> {
    /// A search with nothing to do. It is all zero, so a static one takes no flash. Anywhere else it
    /// is built on the stack.
    #[inline]
    #[must_use]
    pub const fn new() -> Self {
        const {
            assert!(
                ROOM > 0,
                "a `StateSearch` needs room for its start: give it a `ROOM` from 1 to 65,535"
            );
            assert!(
                ROOM as u64 <= 65_535,
                "a `StateSearch` has room for 65,535 spots at most: lower its `ROOM`"
            );
        }
        Self {
            spent: 0,
            here: Link::NONE,
            has_overflowed: false,
            may_settle_again: false,
            resettled: Link::NONE,
            fresh: Queue::EMPTY,
            again: Queue::EMPTY,
            records: Records::new(),
            board: PhantomData,
        }
    }

    /// Begins a search from `spot`, and abandons any other. For more starts, `offer` each before the
    /// first `settle`: its price is then its cost.
    pub const fn start(&mut self, spot: Spot<B>) {
        if self.may_settle_again {
            (self.again, self.resettled) = (Queue::EMPTY, Link::NONE);
        }
        (self.has_overflowed, self.may_settle_again) = (false, false);
        (self.here, self.spent) = (Link::NONE, 0);
        self.fresh = Queue::EMPTY;
        self.records.clear();
        self.offer(spot, 0);
    }

    /// The next spot to offer moves from, with the cost of the way to it, or `None` when none is left.
    ///
    /// Without estimates, each spot comes once, in order of cost, and free moves are taken breadth
    /// first. With estimates that are never too high, the first goal to come is the cheapest, and has
    /// its least cost. Where they are uneven, as when `offer` and `offer_toward` are mixed, other spots
    /// may come again, more cheaply: offer their moves again then.
    ///
    /// # Errors
    /// If an offer has found no room, from then until the next `start`. The ways to spots that have
    /// settled can still be read.
    #[inline]
    pub const fn settle(&mut self) -> Result<Option<(Spot<B>, u32)>, OutOfRoom> {
        if self.has_overflowed {
            return Err(OutOfRoom { room: ROOM as u16 });
        }
        let mut next: Option<usize> = if self.may_settle_again { self.pop_again() } else { None };
        if next.is_none() {
            next = self.pop_fresh();
        }
        match next {
            Some(index) if surely!(index < ROOM) => {
                let (record, tag) = (&self.records.all[index], self.records.tags[index]);
                (self.here, self.spent) = (Link::to(index), record.cost);
                Ok(Some((record.key.spot(tag), record.cost)))
            }
            _ => Ok(None),
        }
    }

    /// Offers a move to `spot` out of the one that settled last, for `price`. No sum can overflow.
    ///
    /// The price may depend on what has been spent, as when a robot waits for a gate, as long as
    /// arriving earlier never makes the move end later or rules it out. If it can, put what has been
    /// spent in the spot's state.
    #[inline]
    pub const fn offer(&mut self, spot: Spot<B>, price: u16) {
        self.offer_toward(spot, price, 0);
    }

    /// [`offer`](Self::offer), with an `estimate` of the cost that is left from `spot` to the goal. The
    /// nearer that is to the truth, the fewer spots the search meets.
    ///
    /// If no estimate is ever too high, the first goal to settle is the cheapest. If one is, the search
    /// still ends, and its ways are real, but they may be more expensive. Raising estimates on purpose
    /// does not make it quicker.
    #[inline]
    pub const fn offer_toward(&mut self, spot: Spot<B>, price: u16, estimate: u32) {
        self.offer_key(Key::of(spot), spot.facing, price, estimate);
    }

    /// Each spot of the way from the start to `spot`, both included, with the cost up to there. It
    /// ends with the cost that [`settle`](Self::settle) last gave for `spot`, and is `None` if `spot`
    /// has not settled. Its time grows as the way does.
    #[must_use]
    pub const fn way_to(&self, spot: Spot<B>) -> Option<Way<'_, B>> {
        let key: Key = Key::of(spot);
        let index: usize =
            some!(self.records.find(Records::<ROOM>::slot(key, spot.facing), key, spot.facing));
        if !surely!(index < ROOM) {
            return None;
        }
        let is_former: bool = match self.records.tags[index].stage() {
            Stage::Fresh => return None,
            Stage::Settled | Stage::Again => self.may_settle_again,
            Stage::Resettled => false,
        };
        let tree = Tree {
            records: &self.records.all,
            tags: &self.records.tags,
            is_former: is_former as u32,
        };
        Some(Way::new(tree, Link::to(index)))
    }

    /// How many spots have been offered since `start`. This search needs that much room.
    ///
    /// ```
    /// use hex_core::{Spot, StateSearch, board, tile};
    ///
    /// board!(Floor = hexagon(8));
    /// let (mut search, goal) = (StateSearch::<Floor, 5000>::new(), tile!(Floor, 8, 0));
    /// search.start(Spot::new(tile!(Floor, -8, 0)));
    /// while let Some((here, _)) = search.settle()?.filter(|(here, _)| here.tile != goal) {
    ///     for tile in here.tile.neighbors() {
    ///         search.offer_toward(Spot::new(tile), 1, tile.hex().distance(goal.hex()));
    ///     }
    /// }
    /// assert_eq!(search.len(), 49);
    /// # Ok::<(), hex_core::OutOfRoom>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        self.records.len as usize
    }

    #[inline(never)] // A caller has many offers, which share this code.
    const fn offer_key(&mut self, key: Key, facing: HexDirection, price: u16, estimate: u32) {
        // A way has no spot twice, so it has at most 65,535 moves, and their sum fits.
        let cost: u32 = self.spent + price as u32;
        let slot: usize = Records::<ROOM>::slot(key, facing);
        if let Some(index) = self.records.find(slot, key, facing) {
            if cost < self.records.all[index].cost {
                self.lower(index, price, estimate);
            }
        } else if let Some(index) = self.records.add(slot, key, facing) {
            self.queue_fresh(index, price, estimate);
        } else {
            self.has_overflowed = true;
        }
    }

    /// Gives a fresh spot that is in no queue the way through `here`, and queues it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn queue_fresh(&mut self, index: usize, price: u16, estimate: u32) {
        let (records, now) = (&mut self.records.all, self.fresh.now);
        let cost: u32 = self.spent + price as u32;
        // A rank that is cut off is still above the cost of any way.
        let rank: u32 = cost.saturating_add(estimate);
        let record = &mut records[index];
        (record.cost, record.parent) = (cost, self.here);
        record.rank_or_former = RankOrFormer::from_rank(if rank > now { rank } else { now });
        // Free moves go by the bucket, breadth first, so that they do not wander.
        if rank == now && price != 0 {
            self.fresh.push_in_hand(records, index);
        } else {
            self.fresh.push(records, index);
        }
    }

    /// Gives a spot that has a way already the cheaper one through `here`.
    #[inline(never)]
    const fn lower(&mut self, index: usize, price: u16, estimate: u32) {
        if !surely!(index < ROOM) {
            return;
        }
        let cost: u32 = self.spent + price as u32;
        let (records, tag) = (&mut self.records.all, &mut self.records.tags[index]);
        // Whether it is in no queue now, and so has to be pushed.
        let is_out: bool = match tag.stage() {
            Stage::Fresh if self.fresh.remove(records, index) => {
                return self.queue_fresh(index, price, estimate);
            }
            // Its rank is `now` already, so it stays where it waits.
            Stage::Fresh => {
                (records[index].cost, records[index].parent) = (cost, self.here);
                return;
            }
            // Costs never fall within a round, so no offer is cheaper for a spot that has resettled.
            Stage::Settled | Stage::Resettled => {
                let record = &mut records[index];
                record.rank_or_former = RankOrFormer::from_former(record.parent, record.cost);
                true
            }
            Stage::Again => self.again.remove(records, index),
        };
        if !self.may_settle_again {
            (self.may_settle_again, self.again.now) = (true, self.spent);
        }
        (records[index].cost, records[index].parent) = (cost, self.here);
        *tag = tag.at(Stage::Again);
        if is_out {
            self.again.push(records, index);
        }
    }

    #[inline]
    const fn pop_fresh(&mut self) -> Option<usize> {
        let index: usize = some!(self.fresh.pop(&mut self.records.all));
        self.records.tags[index] = self.records.tags[index].at(Stage::Settled);
        Some(index)
    }

    /// The next spot of the round, which ends if there is none.
    #[inline(never)]
    const fn pop_again(&mut self) -> Option<usize> {
        let (records, tags) = (&mut self.records.all, &mut self.records.tags);
        if let Some(index) = self.again.pop(records) {
            tags[index] = tags[index].at(Stage::Resettled);
            (records[index].after, self.resettled) = (self.resettled, Link::to(index));
            return Some(index);
        }
        while self.resettled.index() < ROOM {
            let index: usize = self.resettled.index();
            (tags[index], self.resettled) = (tags[index].at(Stage::Settled), records[index].after);
        }
        self.may_settle_again = false;
        None
    }
}

impl<B: Board, const ROOM: usize> Default for StateSearch<B, ROOM> {
    fn default() -> Self {
        Self::new()
    }
}

impl<B: Board, const ROOM: usize> fmt::Debug for StateSearch<B, ROOM> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StateSearch")
            .field("len", &self.len())
            .field("room", &ROOM)
            .finish_non_exhaustive()
    }
}

/// A [`StateSearch`] was offered more spots than it has room for.
///
/// ```
/// use hex_core::{Spot, StateSearch, board, tile};
///
/// board!(Hall = rhombus(9, 1));
/// let mut search = StateSearch::<Hall, 1>::new();
/// search.start(Spot::new(tile!(Hall, 0, 0)));
/// search.offer(Spot::new(tile!(Hall, 1, 0)), 1);
/// assert_eq!(
///     search.settle().unwrap_err().to_string(),
///     "the search was offered more spots than its room of 1: raise `ROOM` in `StateSearch<_, ROOM>`, or offer fewer"
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct OutOfRoom {
    room: u16,
}

impl fmt::Display for OutOfRoom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the search was offered more spots than its room of {}", self.room)?;
        f.write_str(if self.room == u16::MAX {
            ", which is the most: offer fewer, or give better estimates"
        } else {
            ": raise `ROOM` in `StateSearch<_, ROOM>`, or offer fewer"
        })
    }
}

impl core::error::Error for OutOfRoom {}
