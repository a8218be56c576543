//! Dijkstra's algorithm back from the goal, which is repaired when the map changes.
//!
//! Each tile that is reached has a *label*, and a step to its *parent*, whose label is lower. A tile
//! *waits* until its label is the least, and is then *settled*: it offers that label to its neighbors.
//!
//! A tile that has changed is *reviewed* at once: it takes the best of its settled neighbors. If that
//! raises its label, the tiles whose steps lead to it are *doubted*. They wait at their old labels, and
//! are reviewed in their turn. Whatever lies below all that wait is then right, so the work stops as soon as
//! the robot does, and nothing behind it is repaired. A label that has risen is of no use to others until it
//! settles, so tiles that are cut off cannot go on raising each other.
//!
//! With prices by tile, a label includes the price of the tile itself, which no way from it pays. All offers
//! to a tile then add the same price, and the first is the best. A blocked tile has a label too but never
//! settles, so the robot can be put on any tile without changing another.

mod label;
mod queue;

use crate::board::{Bits, Board, Tile};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::search::price::Prices;
use crate::search::{Price, Terrain};
use crate::set::words::has_bit;
use crate::support::array::{as_mut_slice, as_slice, filled, len};
use crate::support::control::some;
use crate::support::invariant::surely;
use label::Label;
use queue::Queue;

// A tile's mark. It is zero until the tile is reached, and its low bits are the direction of its parent.
const STEP: u8 = 7;
/// The goal's step.
const NO_STEP: u8 = 7;
const REACHED: u8 = 8;
const SETTLED: u8 = 16;
const DOUBTED: u8 = 32;

/// The marks and the nodes of the queue that one unit of work clears.
const CLEARED_MARKS: usize = 384;
const CLEARED_NODES: usize = 24;

/// A unit of work ends once its jobs have come to this effort.
const UNIT_EFFORT: u8 = 8;
const ADVANCE_EFFORT: u8 = 2;

/// How a unit of work has ended.
pub(in crate::search) enum Progress {
    Unsure,
    NoWay,
    Costs(u32),
}

#[derive(Clone)]
#[repr(C)] // The small fields come first, where a Cortex-M0 reaches them in one instruction.
pub(in crate::search) struct Repair<B: Board> {
    /// The indices of the robot's tile and of the goal.
    pub(in crate::search) here: u16,
    pub(in crate::search) goal: u16,
    /// No offer can improve on a tile that has one of these marks.
    final_marks: u8,
    queue: Queue<B>,
    /// One for each bit, with margins, so that those of a tile's neighbors need no table.
    marks: B::MarkBytes,
}

impl<B: Board> Repair<B> {
    /// All zero, and of no use until it has been cleared and has begun.
    pub(in crate::search) const UNUSED: Self =
        Self { here: 0, goal: 0, final_marks: 0, queue: Queue::UNUSED, marks: filled(0) };

    /// Clears one part of the state, and tells whether that was the last.
    #[inline]
    pub(in crate::search) const fn clear(&mut self, part: usize) -> bool {
        let (marks, first) = (as_mut_slice(&mut self.marks), part.wrapping_mul(CLEARED_MARKS));
        if let Some((_, rest)) = marks.split_at_mut_checked(first) {
            let (mut cell, end) =
                (0, if rest.len() < CLEARED_MARKS { rest.len() } else { CLEARED_MARKS });
            while cell < end {
                rest[cell] = 0;
                cell += 1;
            }
        }
        let node: usize = part.wrapping_mul(CLEARED_NODES);
        self.queue.clear(node, node.wrapping_add(CLEARED_NODES));
        part >= const { (len::<u8, B::MarkBytes>() - 1) / CLEARED_MARKS }
            && part >= const { (Queue::<B>::NODES - 1) / CLEARED_NODES }
    }

    /// Lets the goal wait, once all is clear.
    #[inline]
    pub(in crate::search) const fn begin<P: Price>(&mut self, costs: &HexMap<B, P>) {
        let goal: Tile<B> = Tile::stored(self.goal);
        let label: Label = Self::goal_label(costs, goal.index());
        self.final_marks = REACHED | SETTLED;
        self.set_mark(goal.bit(), REACHED | NO_STEP);
        self.queue.set_label(goal.index(), label);
        self.queue.push(goal.index(), label);
    }

    #[inline]
    pub(in crate::search) const fn changed(&mut self, tile: Tile<B>) {
        self.queue.push_changed(tile.index());
    }

    /// Does one unit of work.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn work<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        costs: &HexMap<B, P>,
    ) -> Progress {
        let settle_effort: u8 = if WRAPS {
            6
        } else if WALLS || !P::IS_BY_TILE {
            4
        } else {
            3
        };
        let mut effort: u8 = 0;
        loop {
            if let Some(index) = self.queue.pop() {
                let bit: u32 = Bits::<B>::bit_of(index);
                if self.mark(bit) & DOUBTED != 0 {
                    self.review(terrain, costs, index, false);
                    effort += 2 * settle_effort;
                } else if has_bit(terrain.open(), bit) {
                    self.settle(terrain, costs, index);
                    effort += settle_effort;
                } else {
                    effort += 1;
                }
            } else if let Some(index) = self.queue.pop_changed() {
                self.review(terrain, costs, index, true);
                effort += 2 * settle_effort;
            } else {
                if let Some(bound) = self.queue.bound() {
                    match self.judge(costs, bound) {
                        Progress::Unsure => self.queue.begin_round(),
                        answer => return answer,
                    }
                }
                self.queue.advance();
                effort += ADVANCE_EFFORT;
            }
            if effort >= UNIT_EFFORT {
                return Progress::Unsure;
            }
        }
    }

    /// The step from a tile, if it is known to begin a cheapest way. Ask only once there is an answer.
    #[inline]
    pub(in crate::search) const fn step_from<const WALLS: bool, const WRAPS: bool>(
        &self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        tile: Tile<B>,
    ) -> Option<HexDirection> {
        let (mark, label): (u8, Label) = (self.mark(tile.bit()), self.queue.label(tile.index()));
        let is_right: bool =
            tile.index() == self.here as usize || label.is_below(some!(self.queue.bound()));
        if !is_right || mark & REACHED == 0 || mark & STEP >= 6 {
            return None;
        }
        let direction: HexDirection = HexDirection::ALL[(mark & STEP) as usize];
        let parent: Tile<B> = some!(terrain.neighbor(tile, direction));
        // This can fail only after a change that was not told, and then it rules out a circle.
        if self.queue.label(parent.index()).is_below(label) { Some(direction) } else { None }
    }

    /// What is known of the robot's way, when no tile waits below `bound`.
    #[inline]
    const fn judge<P: Price>(&self, costs: &HexMap<B, P>, bound: Label) -> Progress {
        let here: Tile<B> = Tile::stored(self.here);
        if self.here == self.goal {
            return Progress::Costs(0);
        }
        if self.mark(here.bit()) & (REACHED | DOUBTED) == REACHED {
            let mut label: Label = self.queue.label(here.index());
            if P::IS_BY_TILE {
                label = label.minus(Prices::of(costs).entry(here.index()));
            }
            if label.is_below(bound) {
                return Progress::Costs(label.total);
            }
        }
        if bound.total == u32::MAX { Progress::NoWay } else { Progress::Unsure }
    }

    /// Offers the label of an open tile to its neighbors.
    #[inline(never)]
    const fn settle<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        costs: &HexMap<B, P>,
        index: usize,
    ) {
        let (bit, label): (u32, Label) =
            (Tile::<B>::stored(index as u16).bit(), self.queue.label(index));
        if !surely!(bit < Bits::<B>::COUNT) {
            return;
        }
        let final_marks: u8 =
            if P::IS_BY_TILE { self.final_marks } else { self.final_marks & SETTLED };
        let (marks, cell) = (as_mut_slice(&mut self.marks), bit as usize + Bits::<B>::MARK_MARGIN);
        marks[cell] |= SETTLED;
        // A step off the board finds a mark of zero, and so is tried across a seam.
        let mut ways: usize = 0;
        macro_rules! look {
            ($($way:literal)*) => {$(
                let step: isize = const { Bits::<B>::STEPS[$way] as isize };
                if marks[cell.wrapping_add_signed(step)] & final_marks == 0 {
                    ways |= 1 << $way;
                }
            )*};
        }
        look!(0 1 2 3 4 5);
        while ways != 0 {
            let way: HexDirection = HexDirection::numbered(ways.trailing_zeros() as u8);
            ways &= ways - 1;
            let next: u32 = terrain.step(bit, way);
            let Some(neighbor) = Bits::<B>::index_at(next) else { continue };
            let Some(price) = Self::price(costs, neighbor, way.opposite()) else { continue };
            let offer: Label = label.plus(price);
            if self.mark(next) == 0 || offer.is_below(self.queue.label(neighbor)) {
                self.set_mark(next, REACHED | way.opposite() as u8);
                self.queue.set_label(neighbor, offer);
                self.queue.push(neighbor, offer);
            }
        }
    }

    /// Gives a tile that has changed, or is doubted, the best label that its settled neighbors offer.
    #[inline(never)]
    const fn review<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        costs: &HexMap<B, P>,
        index: usize,
        has_changed: bool,
    ) {
        let bit: u32 = Tile::<B>::stored(index as u16).bit();
        let (mark, is_open): (u8, bool) = (self.mark(bit), has_bit(terrain.open(), bit));
        let old: Label = if mark == 0 { Label::NO_WAY } else { self.queue.label(index) };
        let (mut best, mut step): (Label, u8) = (Label::NO_WAY, NO_STEP);
        let (mut children, mut count): ([u32; 6], usize) = ([0; 6], 0);
        let mut number: u8 = 0;
        while number < 6 {
            let way: HexDirection = HexDirection::numbered(number);
            number += 1;
            let next: u32 = terrain.without_walls().step(bit, way);
            let theirs: u8 = self.mark(next);
            let is_child: bool = theirs & !SETTLED == REACHED | way.opposite() as u8;
            // On a board that is one tile around, a seam leads from a tile to itself.
            if !is_child && theirs & SETTLED == 0 || WRAPS && next == bit {
                continue;
            }
            if matches!(terrain.walls(), Some(walls) if !walls.is_open_between(bit, way, next)) {
                if is_child {
                    self.doubt(next);
                }
            } else if is_child {
                if surely!(count < 6) {
                    children[count] = next;
                    count += 1;
                }
            } else if let (Some(neighbor), Some(price)) =
                (Bits::<B>::index_at(next), Self::price(costs, index, way))
            {
                let offer: Label = self.queue.label(neighbor).plus(price);
                // The old step wins a tie, so that a way changes only for a reason.
                if offer.is_below(best) || way as u8 == mark & STEP && !best.is_below(offer) {
                    (best, step) = (offer, way as u8);
                }
            }
        }
        if index == self.goal as usize {
            (best, step) = (Self::goal_label(costs, index), NO_STEP);
        }
        if has_changed {
            self.queue.remove(index);
            // A change to a blocked tile can make no other tile cheaper than it was when it settled.
            self.final_marks &= if is_open { 0 } else { SETTLED };
        } else if best.is_below(old) {
            // The change has not been told. Labels must not fall without end.
            best = old;
        }
        let (has_risen, has_way): (bool, bool) = (old.is_below(best), best.total != u32::MAX);
        while (has_risen || !is_open) && count > 0 && surely!(count <= 6) {
            count -= 1;
            self.doubt(children[count]);
        }
        self.set_mark(bit, if has_way { REACHED | step } else { 0 });
        self.queue.set_label(index, best);
        if is_open && has_way {
            if has_risen {
                self.queue.push(index, best);
            } else {
                self.settle(terrain, costs, index);
            }
        }
    }

    #[inline(never)]
    const fn doubt(&mut self, bit: u32) {
        let Some(index) = Bits::<B>::index_at(bit) else { return };
        self.set_mark(bit, self.mark(bit) & !SETTLED | DOUBTED);
        self.queue.push(index, self.queue.label(index));
    }

    /// What a step from a tile adds to the label of the tile that it enters, unless it is forbidden.
    #[inline(always)]
    const fn price<P: Price>(costs: &HexMap<B, P>, from: usize, way: HexDirection) -> Option<u16> {
        Prices::of(costs).step(from, way, from)
    }

    #[inline(always)]
    const fn goal_label<P: Price>(costs: &HexMap<B, P>, goal: usize) -> Label {
        if P::IS_BY_TILE { Label::ZERO.plus(Prices::of(costs).entry(goal)) } else { Label::ZERO }
    }

    /// The mark at any `bit` that a step leads to. One just below zero lands in the margin.
    #[inline(always)]
    const fn mark(&self, bit: u32) -> u8 {
        let cell: usize = (bit as usize).wrapping_add(Bits::<B>::MARK_MARGIN);
        let marks: &[u8] = as_slice(&self.marks);
        if cell < marks.len() { marks[cell] } else { 0 }
    }

    #[inline(always)]
    const fn set_mark(&mut self, bit: u32, mark: u8) {
        let cell: usize = (bit as usize).wrapping_add(Bits::<B>::MARK_MARGIN);
        let marks: &mut [u8] = as_mut_slice(&mut self.marks);
        if surely!(cell < marks.len()) {
            marks[cell] = mark;
        }
    }
}
