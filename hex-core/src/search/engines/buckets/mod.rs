//! Dijkstra's algorithm, with buckets in place of a heap. Its caller drives it:
//!
//! ```text
//! while advance():                      take in hand the tiles with the least total, or none yet
//!     while let Some(tile) = settle():  each of them, in no order
//!         offer a price for each of its exits
//! ```
//!
//! A tile's *total* is the cost of the cheapest way to it that is known, and it is *settled* once no
//! way can be cheaper. `marks` tells how each tile stands, and `queue` orders those that wait.

mod aim;
mod marks;
mod memory;
mod queue;
mod trace;

use core::marker::PhantomData;

pub(in crate::search) use aim::{Aim, CostsTo, EveryPath, Flow, OnePath};
pub(in crate::search) use marks::Marks;
pub(in crate::search) use memory::{Findings, Links, search_from};
pub(in crate::search) use queue::Buckets;

use crate::board::{Bits, Board, Tile};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::search::price::{Kind, Prices};
use crate::search::step::for_each_exit;
use crate::search::{Price, Terrain};
use crate::set::HexSet;
use crate::support::array::span_mut;
use crate::support::control::some;
use crate::support::invariant::surely;
use marks::Mark;
use queue::Queue;

/// Where `$dijkstra` has the mark of a `$bit`. A step up from the first row gives a bit just below
/// zero, which lands in the margin. It is a macro because const evaluation pays for calls.
macro_rules! cell {
    ($dijkstra:ident, $bit:expr) => {
        ($bit as i32 - $dijkstra.first_bit) as usize
    };
}

/// A tile, by both of its numbers: marks go by its bit, and totals and prices by its index.
#[derive(Clone, Copy)]
pub(in crate::search) struct Place {
    pub(in crate::search) index: usize,
    pub(in crate::search) bit: u32,
}

/// A search with prices like `P`, in storage that its caller owns, so that an answer can keep it
/// without a copy.
pub(in crate::search) struct Dijkstra<'a, B: Board, P: Price, A: Aim> {
    marks: &'a mut [u8],
    /// The bit of the first mark.
    first_bit: i32,
    queue: Queue<'a>,
    /// What each step costs on top of its price in a cost map. It counts only for `CostsTo`.
    pub(in crate::search) surcharge: u16,
    types: PhantomData<(B, P, A)>,
}

impl<B: Board, P: Price, A: Aim> Dijkstra<'_, B, P, A> {
    /// Where every offer to a tile adds the same price, the first comes from the cheapest neighbor.
    const FIRST_OFFER_IS_BEST: bool = P::IS_BY_TILE && !(A::IS_BACKWARD && A::MARKS_TIES);
    /// Later offers then need not be made at all, unless they may win a tie.
    const OFFERS_ONCE: bool = Self::FIRST_OFFER_IS_BEST && !A::MARKS_TIES;

    const STRIDE: usize = Bits::<B>::STRIDE as usize;

    /// The marks from a tile's first neighbor to its last.
    const SPAN: usize = 2 * Self::STRIDE + 1;

    /// These spare const evaluation the calls that could change nothing.
    const HAS_EXITS: bool = matches!(P::KIND, Kind::OneWay(_));
    const HAS_SURCHARGE: bool = A::IS_BACKWARD && !A::MARKS_TIES;

    /// Only before any tile is settled.
    #[inline]
    pub(in crate::search) const fn add_source(&mut self, tile: Tile<B>, total: u16) {
        self.set_mark(tile.bit(), Mark::SOURCE);
        self.queue.push(tile.index(), total);
    }

    /// Takes the only source in hand.
    #[inline]
    pub(in crate::search) const fn start_at(mut self, tile: Tile<B>) {
        self.set_mark(tile.bit(), Mark::SOURCE);
        self.queue.hand_over(tile.index());
    }

    /// The price of entering a tile, where that is the same from every side, and otherwise zero.
    #[inline]
    pub(in crate::search) const fn entry(&self, prices: Prices<'_>, index: usize) -> u16 {
        let price: u16 = prices.entry(index);
        if Self::HAS_SURCHARGE && P::IS_BY_TILE {
            price.saturating_add(self.surcharge)
        } else {
            price
        }
    }

    /// The total of the tiles that are being settled.
    #[inline]
    pub(in crate::search) const fn now(&self) -> u32 {
        self.queue.buckets.now
    }

    /// Moves on toward the next total, which may take no tile in hand yet. It is false if none waits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn advance(&mut self) -> bool {
        self.queue.advance()
    }

    /// The tile that is to settle next, unless `advance` is due.
    #[inline(always)]
    pub(in crate::search) const fn next_in_hand(&self) -> Option<Place> {
        let index: usize = self.queue.buckets.in_hand as usize;
        if index < B::LEN { Some(Place { index, bit: Bits::<B>::bit_of(index) }) } else { None }
    }

    /// Settles that tile, whose total is `now`. It is `None` also if its neighbors are not loaded.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn settle(&mut self) -> Option<Place> {
        let tile: Place = some!(self.next_in_hand());
        let first: usize = cell!(self, tile.bit as i32 - Bits::<B>::STRIDE);
        let near: &mut [u8] = some!(span_mut(self.marks, first, Self::SPAN));
        if !surely!(self.queue.pop()) {
            return None;
        }
        near[Self::STRIDE] = Mark(near[Self::STRIDE]).settled().0;
        Some(tile)
    }

    /// The tile at the `bit` that a step leads to, if it is open and not settled.
    #[inline]
    pub(in crate::search) const fn unsettled(&self, bit: u32) -> Option<Place> {
        let cell: usize = cell!(self, bit);
        if cell < self.marks.len() && Mark(self.marks[cell]).is_unsettled() {
            Some(Place { index: some!(Bits::<B>::index_at(bit)), bit })
        } else {
            None
        }
    }

    /// Offers a `price` for the step in `direction` to a tile that is `unsettled`. `from` has the total
    /// `now`, so that price and the queue's are both measured from `now`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn offer<const WRAPS: bool>(
        &mut self,
        from: Place,
        direction: HexDirection,
        to: Place,
        price: u16,
    ) {
        let cell: usize = cell!(self, to.bit);
        if !surely!(cell < self.marks.len()) {
            return;
        }
        let (known, entered): (Mark, Mark) = (Mark(self.marks[cell]), Mark::entered(direction));
        if known.0 != Mark::UNREACHED.0 {
            let known_price: u16 = self.queue.price(to.index);
            if price >= known_price {
                // A free step wins no tie: the first offer ends the shortest run.
                if price == known_price
                    && self.wins_tie::<WRAPS>(from, to.bit, entered, known)
                    && price != 0
                {
                    self.marks[cell] = entered.0;
                }
                return;
            }
            self.queue.remove(to.index, known_price);
        }
        self.marks[cell] = entered.0;
        self.queue.push(to.index, price);
    }

    /// Whether the step that has `entered` the tile at `bit` beats the one that is `known`, if the
    /// two give the same total. A flow takes the lowest direction. A path comes from the cheapest
    /// neighbor, and then from the first in reading order.
    #[inline]
    const fn wins_tie<const WRAPS: bool>(
        &self,
        from: Place,
        bit: u32,
        entered: Mark,
        known: Mark,
    ) -> bool {
        if A::IS_BACKWARD {
            return entered.0 < known.0;
        }
        let Some(back) = known.back() else { return false };
        let mut rival: u32 = Bits::<B>::step(bit, back);
        if WRAPS {
            let Some(to) = Tile::<B>::at_bit(bit) else { return false };
            let Some(beyond) = to.beyond::<true>(back) else { return false };
            rival = beyond.bit();
        }
        from.bit < rival
            && matches!(Bits::<B>::index_at(rival), Some(index) if self.queue.total(index) == self.now())
    }

    /// `unsettled` and `offer` in one, where the `FIRST_OFFER_IS_BEST`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn offer_entry<const WRAPS: bool>(
        &mut self,
        from: Place,
        direction: HexDirection,
        bit: u32,
        prices: Prices<'_>,
    ) {
        let cell: usize = cell!(self, bit);
        if cell >= self.marks.len() {
            return;
        }
        let known: Mark = Mark(self.marks[cell]);
        if known.0 == Mark::UNREACHED.0 {
            // Marked first, so that the compiler does not hoist the tests below into the common case.
            self.marks[cell] = Mark::entered(direction).0;
            let Some(index) = Bits::<B>::index_at(bit) else { return };
            if A::IS_BACKWARD && Self::HAS_EXITS && !prices.may_leave(index, direction.opposite()) {
                self.marks[cell] = known.0;
            } else {
                self.queue.push(index, self.entry(prices, index));
            }
        } else if A::MARKS_TIES
            && known.is_unsettled()
            && self.wins_tie::<WRAPS>(from, bit, Mark::entered(direction), known)
            && matches!(Bits::<B>::index_at(bit), Some(index) if self.entry(prices, index) != 0)
        {
            self.marks[cell] = Mark::entered(direction).0;
        }
    }

    /// `settle`, and then offers each exit of the tile its price in a cost map.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn relax<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        prices: Prices<'_>,
    ) -> Option<Place> {
        let tile: Place = some!(self.next_in_hand());
        if WRAPS {
            some!(self.settle());
            self.offer_each(terrain, tile, prices);
            return Some(tile);
        }
        // Among only these marks, each step lands in a place that is known, and needs no test of bounds.
        let first_bit: i32 = tile.bit as i32 - Bits::<B>::STRIDE;
        let marks: &mut [u8] = some!(span_mut(self.marks, cell!(self, first_bit), Self::SPAN));
        let mut near = Dijkstra {
            marks,
            first_bit,
            queue: self.queue.reborrow(),
            surcharge: self.surcharge,
            types: self.types,
        };
        if !surely!(near.queue.pop()) {
            return None;
        }
        near.marks[Self::STRIDE] = Mark(near.marks[Self::STRIDE]).settled().0;
        near.offer_each(terrain, tile, prices);
        Some(tile)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn offer_each<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        from: Place,
        prices: Prices<'_>,
    ) {
        // Every step of a flow enters `from`, so a price for tiles is looked up once.
        let entry: u16 = if A::IS_BACKWARD { prices.entry(from.index) } else { 0 };
        for_each_exit!(unrolled if Self::OFFERS_ONCE, terrain, from.bit, |direction, bit| {
            if Self::FIRST_OFFER_IS_BEST {
                if A::IS_BACKWARD || !Self::HAS_EXITS || prices.may_leave(from.index, direction) {
                    self.offer_entry::<WRAPS>(from, direction, bit, prices);
                }
            } else if let Some(to) = self.unsettled(bit) {
                let price: Option<u16> = if !A::IS_BACKWARD {
                    prices.step(from.index, direction, to.index)
                } else if !P::IS_BY_TILE {
                    prices.step(to.index, direction.opposite(), from.index)
                } else if !Self::HAS_EXITS || prices.may_leave(to.index, direction.opposite()) {
                    Some(entry)
                } else {
                    None
                };
                if let Some(price) = price {
                    let price: u16 = if Self::HAS_SURCHARGE { price.saturating_add(self.surcharge) } else { price };
                    self.offer::<WRAPS>(from, direction, to, price);
                }
            }
        });
    }

    /// Settles every tile that `sources` reach, and leaves each its cost.
    #[inline]
    pub(in crate::search) const fn spread_from<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        sources: &HexSet<B>,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        costs: &HexMap<B, P>,
    ) {
        let (mut sources, prices) = (sources.iter(), Prices::of(costs));
        // As `CostsTo` tells.
        let counts_own_entry: bool = A::IS_BACKWARD && Self::FIRST_OFFER_IS_BEST;
        while let Some(source) = sources.next() {
            self.add_source(
                source,
                if counts_own_entry { self.entry(prices, source.index()) } else { 0 },
            );
        }
        while self.advance() {
            while let Some(tile) = self.relax(terrain, prices) {
                if counts_own_entry {
                    self.queue
                        .set_total(tile.index, self.now() - self.entry(prices, tile.index) as u32);
                }
            }
        }
    }

    /// The total of the tile with this `index`, if it is settled.
    #[inline]
    pub(in crate::search) const fn settled_total(&self, index: usize) -> Option<u32> {
        if self.mark(Bits::<B>::bit_of(index)).is_settled() {
            Some(self.queue.total(index))
        } else {
            None
        }
    }

    /// Whether free steps have led to tiles with the total `now` that are not in hand yet.
    #[inline]
    pub(in crate::search) const fn has_more_now(&self) -> bool {
        self.queue.buckets.has_more_now()
    }

    #[inline]
    const fn mark(&self, bit: u32) -> Mark {
        let cell: usize = cell!(self, bit);
        Mark(if cell < self.marks.len() { self.marks[cell] } else { 0 })
    }

    #[inline]
    const fn set_mark(&mut self, bit: u32, mark: Mark) {
        let cell: usize = cell!(self, bit);
        if surely!(cell < self.marks.len()) {
            self.marks[cell] = mark.0;
        }
    }
}

impl Place {
    #[inline]
    pub(in crate::search) const fn of<B: Board>(tile: Tile<B>) -> Self {
        Self { index: tile.index(), bit: tile.bit() }
    }

    /// As [`Tile::beyond`].
    #[inline]
    const fn beyond<B: Board, const WRAPS: bool>(self, direction: HexDirection) -> Option<Self> {
        let bit: u32 = Bits::<B>::step(self.bit, direction);
        match Bits::<B>::index_at(bit) {
            Some(index) => Some(Self { index, bit }),
            None if WRAPS => {
                Some(Self::of(some!(Tile::<B>::numbered(self.index).beyond::<true>(direction))))
            }
            None => None,
        }
    }
}
