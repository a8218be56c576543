//! Dijkstra's algorithm, with buckets in place of a heap. Its caller drives it:
//!
//! ```text
//! while advance():                      go on to the least total that any tile waits with
//!     while let Some(tile) = settle():  take each tile that is as many free steps on
//!         offer a price for each of its exits
//! ```

mod marks;
mod queue;

use core::marker::PhantomData;

pub(in crate::search) use marks::Marks;
pub(in crate::search) use queue::Buckets;

use crate::board::{Bits, Board, Tile};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::search::price::price;
use crate::search::step::for_each_exit;
use crate::search::{Path, Price, Terrain};
use crate::set::HexSet;
use crate::support::array::{Array, as_mut_slice};
use crate::support::control::some;
use crate::support::one_or_six::{Numbers, numbers};
use marks::{ENTERED, SOURCE, UNSETTLED};
use queue::Queue;

/// The `AIM` of a search for totals, and for the path to one tile at most.
pub(in crate::search) const ONE_PATH: u8 = 0;
/// The `AIM` of a search whose marks must hold the path to every tile.
pub(in crate::search) const EVERY_PATH: u8 = 1;
/// The `AIM` of a search that runs from the goals, against the steps that it prices.
pub(in crate::search) const FLOW: u8 = 2;

/// A tile, by both of its numbers.
#[derive(Clone, Copy)]
pub(in crate::search) struct Place {
    pub(in crate::search) index: usize,
    pub(in crate::search) bit: u32,
}

/// A search with prices like `P`, in storage that its caller owns, so that an answer can keep it
/// without a copy.
pub(in crate::search) struct Dijkstra<'a, B: Board, P: Price, const AIM: u8> {
    marks: &'a mut [u8],
    queue: Queue<'a>,
    types: PhantomData<(B, P)>,
}

impl<'a, B: Board, P: Price, const AIM: u8> Dijkstra<'a, B, P, AIM> {
    /// Where a tile costs the same from every side, its first offer is its best. Others need then
    /// not be made, and `step_back` settles the ties along the one path.
    const OFFERS_ONCE: bool = AIM == ONE_PATH && !P::IS_SIX;

    /// `marks` must be loaded. `earlier` has a link for each tile, or none if no total can be lowered.
    #[inline(always)]
    pub(in crate::search) const fn new<A: Array<u16>>(
        marks: &'a mut Marks<B>,
        totals: &'a mut HexMap<B, u32>,
        earlier: &'a mut A,
        buckets: &'a mut Buckets,
    ) -> Self {
        let queue =
            Queue { buckets, totals: totals.as_mut_slice(), earlier: as_mut_slice(earlier) };
        Self { marks: as_mut_slice(&mut marks.0), queue, types: PhantomData }
    }

    /// Only before any tile is settled.
    #[inline(always)]
    pub(in crate::search) const fn add_source(&mut self, tile: Tile<B>) {
        self.set_mark(tile.bit(), SOURCE | UNSETTLED);
        self.queue.push(tile.index(), 0);
    }

    /// The total of the tiles that are being settled.
    #[inline(always)]
    pub(in crate::search) const fn now(&self) -> u32 {
        self.queue.buckets.now
    }

    /// Moves on toward the next total, and moves up to `moves` tiles between buckets to do it. It is
    /// false if no tile waits. Every tile fits in `u16::MAX` moves.
    #[inline(always)]
    pub(in crate::search) const fn advance(&mut self, moves: u16) -> bool {
        self.queue.advance(moves)
    }

    /// A tile whose total is `now`, until `advance` is due.
    #[inline(always)]
    pub(in crate::search) const fn settle(&mut self) -> Option<Place> {
        let index: usize = some!(self.queue.pop());
        let bit: u32 = Bits::<B>::bit_of(index);
        if bit >= Bits::<B>::COUNT {
            return None;
        }
        self.marks[bit as usize + Bits::<B>::MARK_MARGIN] -= UNSETTLED;
        Some(Place { index, bit })
    }

    /// The total of `tile`, if it and its path are sure. Ask only once `settle` has no more.
    #[inline(always)]
    pub(in crate::search) const fn sure_total(&self, tile: Place) -> Option<u32> {
        let mark: u8 = self.mark(tile.bit);
        if mark <= UNSETTLED || tile.index >= B::LEN {
            None
        } else if mark & UNSETTLED == 0 {
            Some(self.queue.totals[tile.index])
        } else if Self::OFFERS_ONCE {
            // A tile that is yet to settle with the total `now` may win the tie for a priced step.
            let price: u16 = self.queue.price(tile.index);
            let is_sure: bool = price == 0 || !self.queue.buckets.has_more_now();
            if is_sure { Some(self.now() + price as u32) } else { None }
        } else {
            None
        }
    }

    /// The tile at `bit`, if an offer to it can be of use.
    #[inline(always)]
    pub(in crate::search) const fn wanting(&self, bit: u32) -> Option<Place> {
        let cell: usize = (bit as i32 + Bits::<B>::MARK_MARGIN as i32) as usize;
        if cell >= Marks::<B>::LEN {
            return None;
        }
        let mark: u8 = self.marks[cell];
        if mark & UNSETTLED != 0 {
            Some(Place { index: some!(Bits::<B>::index_at(bit)), bit })
        } else {
            None
        }
    }

    /// Offers a `price` for the step in `direction` to a tile that is `wanting`.
    #[inline(always)]
    pub(in crate::search) const fn offer<const WRAPS: bool>(
        &mut self,
        from: Place,
        direction: HexDirection,
        to: Place,
        price: u16,
    ) {
        let entered: u8 = const { &ENTERED }[direction as usize] | UNSETTLED;
        let cell: usize = to.bit as usize + Bits::<B>::MARK_MARGIN;
        if cell >= Marks::<B>::LEN {
            return;
        }
        let mark: u8 = self.marks[cell];
        if mark != UNSETTLED {
            let known: u16 = self.queue.price(to.index);
            if price >= known {
                // A free step wins no tie: the first to be offered ends the shortest run.
                if price == known && price != 0 && self.wins_tie::<WRAPS>(from, to, entered, mark) {
                    self.marks[cell] = entered;
                }
                return;
            }
            self.queue.remove(to.index, known);
        }
        self.marks[cell] = entered;
        self.queue.push(to.index, price);
    }

    /// A flow takes the lowest direction. A path comes from the cheapest neighbor, and then from
    /// the first in reading order.
    #[inline(always)]
    const fn wins_tie<const WRAPS: bool>(
        &self,
        from: Place,
        to: Place,
        entered: u8,
        mark: u8,
    ) -> bool {
        if AIM == FLOW {
            return entered < mark;
        }
        let Some(back) = marks::back(mark) else { return false };
        let Some(rival) = to.beyond::<B, WRAPS>(back) else { return false };
        from.index < rival.index && self.queue.totals[rival.index] == self.now()
    }

    /// `wanting` and `offer` in one, for a search that `OFFERS_ONCE`.
    #[inline(always)]
    const fn offer_once(&mut self, direction: HexDirection, bit: u32, prices: Numbers<'_>) {
        let cell: usize = (bit as i32 + Bits::<B>::MARK_MARGIN as i32) as usize;
        if cell < Marks::<B>::LEN && self.marks[cell] == UNSETTLED {
            self.marks[cell] = const { &ENTERED }[direction as usize] | UNSETTLED;
            if let (Some(index), Numbers::One(prices)) = (Bits::<B>::index_at(bit), prices) {
                if index < prices.len() {
                    self.queue.push(index, prices[index]);
                }
            }
        }
    }

    /// Offers each exit of `from` its price in a cost map.
    #[inline(always)]
    pub(in crate::search) const fn offer_exits<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        from: Place,
        prices: Numbers<'_>,
    ) {
        // Every step of a flow enters `from`, so a price for tiles is looked up once.
        let entry: Option<u16> = match prices {
            Numbers::One(tiles) if AIM == FLOW && from.index < tiles.len() => {
                Some(tiles[from.index])
            }
            _ => None,
        };
        for_each_exit!(unrolled if Self::OFFERS_ONCE, terrain, from.bit, |direction, bit| {
            if Self::OFFERS_ONCE {
                self.offer_once(direction, bit, prices);
            } else if let Some(to) = self.wanting(bit) {
                let price: Option<u16> = if AIM != FLOW {
                    price(prices, from.index, direction, to.index)
                } else if P::IS_SIX {
                    price(prices, to.index, direction.opposite(), from.index)
                } else {
                    entry
                };
                if let Some(price) = price {
                    self.offer::<WRAPS>(from, direction, to, price);
                }
            }
        });
    }

    /// Settles every tile that `sources` reach.
    #[inline(always)]
    pub(in crate::search) const fn spread_from<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        sources: HexSet<B>,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        costs: &HexMap<B, P>,
    ) {
        let mut sources = sources.iter();
        while let Some(source) = sources.next() {
            self.add_source(source);
        }
        let prices: Numbers<'_> = numbers(costs.as_slice());
        while self.advance(u16::MAX) {
            while let Some(tile) = self.settle() {
                self.offer_exits(terrain, tile, prices);
            }
        }
    }

    /// The last step of the path to a tile with this sure `total`: the tile that it leaves, its
    /// direction, and that tile's total.
    #[inline(always)]
    pub(in crate::search) const fn step_back<const WALLS: bool, const WRAPS: bool>(
        &self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        tile: Place,
        total: u32,
    ) -> Option<(Place, HexDirection, u32)> {
        let mut back: HexDirection = some!(marks::back(self.mark(tile.bit)));
        let mut before: Place = some!(tile.beyond::<B, WRAPS>(back));
        let cheaper: u32 = self.queue.totals[before.index];
        // After a free step, a neighbor with the same total may have been reached from here.
        if Self::OFFERS_ONCE && cheaper < total {
            for_each_exit!(unrolled if true, terrain, tile.bit, |direction, bit| {
                // Across a seam, two steps can join the same tiles.
                let is_first: bool = bit < before.bit
                    || WRAPS && bit == before.bit && (direction.opposite() as u8) < back.opposite() as u8;
                if is_first {
                    if let Some(index) = Bits::<B>::index_at(bit) {
                        if self.queue.totals[index] == cheaper && self.is_settled(bit) {
                            (before, back) = (Place { index, bit }, direction);
                        }
                    }
                }
            });
        }
        Some((before, back.opposite(), cheaper))
    }

    /// Fills an empty path with the way from its start to a tile with this sure `total`.
    #[inline(always)]
    pub(in crate::search) const fn trace<const WALLS: bool, const WRAPS: bool>(
        &self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        mut tile: Place,
        mut total: u32,
        path: &mut Path<B>,
    ) {
        while let Some((before, onward, cheaper)) = self.step_back(terrain, tile, total) {
            path.push(onward);
            (tile, total) = (before, cheaper);
        }
        path.reverse();
        path.is_priced = true;
    }

    #[inline(always)]
    const fn is_settled(&self, bit: u32) -> bool {
        let mark: u8 = self.mark(bit);
        mark != 0 && mark & UNSETTLED == 0
    }

    #[inline(always)]
    const fn mark(&self, bit: u32) -> u8 {
        let cell: usize = (bit as usize).wrapping_add(Bits::<B>::MARK_MARGIN);
        if cell < Marks::<B>::LEN { self.marks[cell] } else { 0 }
    }

    #[inline(always)]
    const fn set_mark(&mut self, bit: u32, mark: u8) {
        let cell: usize = bit as usize + Bits::<B>::MARK_MARGIN;
        if cell < Marks::<B>::LEN {
            self.marks[cell] = mark;
        }
    }
}

impl Place {
    #[inline(always)]
    pub(in crate::search) const fn of<B: Board>(tile: Tile<B>) -> Self {
        Self { index: tile.index(), bit: tile.bit() }
    }

    /// As [`Tile::beyond`].
    #[inline(always)]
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

/// Declares `$dijkstra` on `$terrain`, with the caller's `$marks` and `$totals` and the rest on the
/// stack. `$links` is the type of its links to earlier tiles.
macro_rules! let_dijkstra {
    ($dijkstra:ident: $kind:ty = $terrain:expr, $marks:expr, $totals:expr, $links:ty) => {
        let mut buckets = $crate::search::engines::buckets::Buckets::EMPTY;
        let mut earlier: $links = $crate::support::array::filled(0);
        $marks.load($terrain.open(), 0, usize::MAX);
        let mut $dijkstra: $kind =
            Dijkstra::new(&mut $marks, &mut $totals, &mut earlier, &mut buckets);
    };
}

pub(in crate::search) use let_dijkstra;
