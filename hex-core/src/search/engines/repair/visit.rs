//! What is done to one tile and its neighbors.

use core::marker::PhantomData;

use super::label::Label;
use super::marks::{BLOCKED, DOUBTED, NO_STEP, REACHED, SETTLED, STEP};
use super::{Effort, Map, Repair};
use crate::board::{Bits, Board, Tile};
use crate::coord::HexDirection;
use crate::search::price::Prices;
use crate::search::step::for_each_exit;
use crate::search::{Price, Terrain};
use crate::set::words::has_bit;
use crate::support::invariant::{below, surely};

/// Why a tile is reviewed.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Changed,
    /// It is doubted, and has the least label.
    Doubted,
    /// It is doubted, and the robot is on it.
    Robot,
}

/// A tile by both of its numbers, and the bits that lie next to it, through any wall.
struct Site<B, const WRAPS: bool> {
    index: usize,
    bit: u32,
    /// Worked out once, because a step across a seam is slow.
    beyond: [u32; 6],
    board: PhantomData<B>,
}

impl<B: Board, const WRAPS: bool> Site<B, WRAPS> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn new<const WALLS: bool>(terrain: Terrain<'_, B, WALLS, WRAPS>, index: usize) -> Self {
        let index: usize = below!(index, B::LEN);
        let bit: u32 = Self::bit_of(index);
        let bare: Terrain<'_, B, false, WRAPS> = terrain.without_walls();
        macro_rules! steps {
            ($($way:ident)*) => { [$(if WRAPS { bare.step(bit, HexDirection::$way) } else { 0 }),*] };
        }
        let beyond: [u32; 6] = steps!(E NE NW W SW SE);
        Self { index, bit, beyond, board: PhantomData }
    }

    /// Known to be in range, the bit needs no test of bounds for any of its six steps.
    #[inline(always)]
    const fn bit_of(index: usize) -> u32 {
        below!(Bits::<B>::bit_of(index) as usize, Bits::<B>::COUNT as usize) as u32
    }

    /// As `Terrain::step` without walls, for `for_each_exit!`.
    #[inline(always)]
    const fn step(&self, bit: u32, way: HexDirection) -> u32 {
        if WRAPS { self.beyond[way as usize] } else { Bits::<B>::step(bit, way) }
    }
}

impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn has_wall(self, bit: u32, way: HexDirection, next: u32) -> bool {
        matches!(self.walls(), Some(walls) if !walls.is_open_between(bit, way, next))
    }
}

/// Those that change something give their effort.
impl<B: Board> Repair<B> {
    /// Takes the turn of a tile that has the least total.
    #[inline]
    pub(super) const fn visit<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        map: &Map<'_, B, P, WALLS, WRAPS>,
        index: usize,
    ) -> u32 {
        let index: usize = below!(index, B::LEN);
        if self.queue.is_early(self.queue.label(index)) {
            self.put_back(index)
        } else if self.marks.at(Site::<B, WRAPS>::bit_of(index)) & DOUBTED != 0 {
            self.review(map, index, Cause::Doubted)
        } else {
            self.settle(map, index)
        }
    }

    /// Takes in the news that a tile has changed.
    #[inline]
    pub(super) const fn take_in_change<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        map: &Map<'_, B, P, WALLS, WRAPS>,
    ) -> u32 {
        let index: usize = below!(self.queue.pop_changed(), B::LEN);
        let bit: u32 = Site::<B, WRAPS>::bit_of(index);
        if has_bit(map.terrain.open(), bit) {
            self.final_marks = BLOCKED;
            return self.review(map, index, Cause::Changed);
        }
        // A tile that closes makes no other cheaper than it was when it settled.
        self.final_marks &= BLOCKED | SETTLED;
        let mut effort: u32 = 0;
        if self.marks.at(bit) & REACHED != 0 {
            self.queue.remove(index);
            effort = self.doubt_children(map.terrain, &Site::new(map.terrain, index), true);
        }
        self.marks.set(bit, BLOCKED);
        effort
    }

    /// Gives a tile the best label that its settled neighbors offer.
    #[inline(never)]
    pub(super) const fn review<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        map: &Map<'_, B, P, WALLS, WRAPS>,
        index: usize,
        cause: Cause,
    ) -> u32 {
        let site: Site<B, WRAPS> = Site::new(map.terrain, index);
        let (mut best, step): (Label, u8) = self.best_offer(map, &site);
        let mark: u8 = self.marks.at(site.bit);
        let old: Label =
            if mark & REACHED != 0 { self.queue.label(site.index) } else { Label::NO_WAY };
        if !matches!(cause, Cause::Changed) && best.is_below(old) {
            // A change has not been told. Labels must not fall without end.
            best = old;
        }
        if !matches!(cause, Cause::Doubted) {
            self.queue.remove(site.index);
        }
        let (has_risen, mut effort) = (old.is_below(best), Effort::<WALLS, WRAPS>::REVIEW);
        if has_risen || WALLS && matches!(cause, Cause::Changed) {
            effort += self.doubt_children(map.terrain, &site, has_risen);
        }
        self.marks.set(site.bit, if best.is_a_way() { REACHED | step } else { 0 });
        self.queue.set_label(site.index, best);
        if !best.is_a_way() {
            return effort;
        }
        if has_risen || matches!(cause, Cause::Robot) {
            effort += self.put_back(site.index);
        } else if !WALLS && mark & SETTLED != 0 && !best.is_below(old) {
            // Its neighbors have had this offer.
            self.marks.set(site.bit, REACHED | SETTLED | step);
        } else {
            self.settling = Some(Tile::numbered(site.index));
        }
        effort
    }

    /// Gives a blocked tile a label and a step that no other tile uses.
    #[inline(never)]
    pub(super) const fn label_blocked<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        map: &Map<'_, B, P, WALLS, WRAPS>,
        index: usize,
    ) -> u32 {
        let site: Site<B, WRAPS> = Site::new(map.terrain, index);
        let (best, step): (Label, u8) = self.best_offer(map, &site);
        self.marks.set(site.bit, BLOCKED | step);
        self.queue.set_label(site.index, best);
        Effort::<WALLS, WRAPS>::REVIEW
    }

    /// Offers a tile's label to its neighbors.
    #[inline(never)]
    pub(super) const fn settle<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        map: &Map<'_, B, P, WALLS, WRAPS>,
        index: usize,
    ) -> u32 {
        let site: Site<B, WRAPS> = Site::new(map.terrain, index);
        let (bit, mut effort): (u32, u32) = (site.bit, Effort::<WALLS, WRAPS>::SETTLE);
        let final_marks: u8 = self.final_marks;
        self.marks.set(bit, self.marks.at(bit) | SETTLED);
        for_each_exit!(unrolled if true, site, bit, |way, next| {
            if self.marks.at(next) & final_marks == 0 && !map.terrain.has_wall(bit, way, next) {
                effort += Effort::<WALLS, WRAPS>::OFFER;
                self.offer(map, site.index, next, way.opposite());
            }
        });
        effort
    }

    /// `settle` for the tiles that are due in the ring, until the unit is over. It is a first search, so only
    /// neighbors with no mark take an offer, and most of those can go straight into the ring.
    #[inline(never)]
    pub(super) const fn settle_ring<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        map: &Map<'_, B, P, WALLS, WRAPS>,
        mut effort: u32,
    ) -> u32 {
        while effort < Effort::<WALLS, WRAPS>::UNIT {
            let Some(index) = self.queue.pop_from_ring() else { break };
            let site: Site<B, WRAPS> = Site::new(map.terrain, index);
            effort += Effort::<WALLS, WRAPS>::SETTLE - 2;
            self.marks.set(site.bit, self.marks.at(site.bit) | SETTLED);
            for_each_exit!(unrolled if P::IS_BY_TILE, site, site.bit, |way, next| {
                if self.marks.at(next) == 0 && !map.terrain.has_wall(site.bit, way, next) {
                    if self.enter_ring(map, next, way.opposite()) {
                        effort += Effort::<WALLS, WRAPS>::OFFER - 1;
                    } else {
                        self.offer(map, index, next, way.opposite());
                        effort += Effort::<WALLS, WRAPS>::OFFER + 1;
                    }
                }
            });
        }
        effort
    }

    /// Lets the tile at `bit` wait in the ring, with a `step` to a tile of this round, if it can.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn enter_ring<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        map: &Map<'_, B, P, WALLS, WRAPS>,
        bit: u32,
        step: HexDirection,
    ) -> bool {
        let Some(index) = Bits::<B>::index_at(bit) else { return false };
        let Some(price) = Prices::of(map.costs).step(index, step, index) else { return false };
        if !has_bit(map.terrain.open(), bit) || !self.queue.push_to_ring(index, price) {
            return false;
        }
        self.marks.set(bit, REACHED | step as u8);
        true
    }

    /// Offers the tile at `bit` a `step` to the `parent`.
    #[inline(never)]
    const fn offer<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        map: &Map<'_, B, P, WALLS, WRAPS>,
        parent: usize,
        bit: u32,
        step: HexDirection,
    ) {
        let Some(index) = Bits::<B>::index_at(bit) else { return self.marks.set(bit, BLOCKED) };
        // A label has the price of its own tile, in place of that of the tile which is entered.
        let Some(price) = Prices::of(map.costs).step(index, step, index) else { return };
        let offer: Label = self.queue.label(parent).plus(price);
        if self.marks.at(bit) != 0 {
            if !offer.is_below(self.queue.label(index)) {
                return;
            }
        } else if !has_bit(map.terrain.open(), bit) {
            return self.marks.set(bit, BLOCKED);
        }
        self.marks.set(bit, REACHED | step as u8);
        let suits_ring: bool = self.final_marks & REACHED != 0 && offer.free == 0;
        if !suits_ring || !self.queue.push_to_ring(index, price) {
            self.queue.push(index, offer);
        }
    }

    /// The least label that a tile gets from a settled neighbor that is not its child, and the step there.
    #[inline]
    const fn best_offer<P: Price, const WALLS: bool, const WRAPS: bool>(
        &self,
        map: &Map<'_, B, P, WALLS, WRAPS>,
        site: &Site<B, WRAPS>,
    ) -> (Label, u8) {
        let (bit, prices): (u32, Prices<'_>) = (site.bit, Prices::of(map.costs));
        if site.index == self.goal as usize || !surely!(bit < Bits::<B>::COUNT) {
            return (Label::ZERO.plus_entry(map.costs, site.index), NO_STEP);
        }
        let (mut best, mut step): (Label, u8) = (Label::NO_WAY, NO_STEP);
        for_each_exit!(unrolled if true, site, bit, |way, next| 'way: {
            let mark: u8 = self.marks.at(next);
            // On a board that is one tile around, a seam leads from a tile to itself.
            if mark & SETTLED == 0 || mark & STEP == way.opposite() as u8 || WRAPS && next == bit {
                break 'way;
            }
            let Some(neighbor) = Bits::<B>::index_at(next) else { break 'way };
            let Some(price) = prices.step(site.index, way, site.index) else { break 'way };
            let theirs: Label = self.queue.label(neighbor);
            let offer: Label = if P::IS_BY_TILE { theirs } else { theirs.plus(price) };
            // The old step wins a tie, so that a way changes only for a reason.
            if !best.is_below(offer)
                && (offer.is_below(best) || self.marks.at(bit) & STEP == way as u8)
                && !map.terrain.has_wall(bit, way, next)
            {
                (best, step) = (offer, way as u8);
            }
        });
        (best.plus_entry(map.costs, site.index), step)
    }

    /// Doubts the tiles whose steps lead to this one: `all`, or only those that a wall now stops.
    #[inline]
    const fn doubt_children<const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        site: &Site<B, WRAPS>,
        all: bool,
    ) -> u32 {
        let (bit, mut effort): (u32, u32) = (site.bit, Effort::<WALLS, WRAPS>::SETTLE);
        if !surely!(bit < Bits::<B>::COUNT) {
            return effort;
        }
        for_each_exit!(unrolled if true, site, bit, |way, next| {
            let is_child: bool = self.marks.at(next) & !SETTLED == REACHED | way.opposite() as u8;
            if is_child && (all || terrain.has_wall(bit, way, next)) {
                effort += self.doubt(next);
            }
        });
        effort
    }

    #[inline(never)]
    const fn doubt(&mut self, bit: u32) -> u32 {
        let Some(index) = Bits::<B>::index_at(bit) else { return 0 };
        self.marks.set(bit, self.marks.at(bit) & !SETTLED | DOUBTED);
        self.put_back(index)
    }

    /// Lets a tile wait with the label that it has.
    #[inline(never)]
    pub(super) const fn put_back(&mut self, index: usize) -> u32 {
        let index: usize = below!(index, B::LEN);
        self.queue.push(index, self.queue.label(index));
        Effort::<false, false>::OFFER
    }
}
