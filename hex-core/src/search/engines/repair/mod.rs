//! Dijkstra's algorithm back from the goal, which is repaired when the map changes.
//!
//! Each tile that is reached has a *label*, and a step to its *parent*, whose label is lower. A tile
//! *waits* until its label is the least, and is then *settled*: it offers that label to its neighbors.
//!
//! A tile that has changed is *reviewed* at once: it takes the best of its settled neighbors. If that
//! raises its label, the tiles whose steps lead to it are *doubted*. They wait at their old labels, and
//! are reviewed in their turn. Whatever lies below all that wait is then right, so the work stops as soon as
//! that includes the robot, and nothing behind it is repaired. A label that has risen is of no use to others until it
//! settles, so tiles that are cut off cannot go on raising each other.
//!
//! With prices by tile, a label includes the price of the tile itself, which no way from it pays. All offers
//! to a tile then add the same price, and the first is the best. The robot's own tile is like any other: if it
//! is blocked, its neighbors give the answer, so a move changes no label.
//!
//! `visit` does these things to a tile, `queue` orders the tiles that wait, and `ring` is its shortcut for a first search.

mod label;
mod marks;
mod queue;
mod ring;
mod visit;

use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::search::price::Prices;
use crate::search::{Price, Terrain};
use crate::support::control::some;
use label::Label;
use marks::{BLOCKED, DOUBTED, Marks, NO_STEP, REACHED, SETTLED, STEP};
use queue::Queue;
use visit::Cause;

/// The marks and the nodes of the queue that one unit of work clears.
const CLEARED_MARKS: usize = 384;
const CLEARED_NODES: usize = 32;

/// The effort of each job, in about 25 instructions of a Cortex-M0. A unit of work begins none once its jobs have
/// come to `UNIT`, and leaves room for the longest.
struct Effort<const WALLS: bool, const WRAPS: bool>;

impl<const WALLS: bool, const WRAPS: bool> Effort<WALLS, WRAPS> {
    const UNIT: u32 = if WRAPS {
        4
    } else if WALLS {
        19
    } else {
        33
    };
    const SETTLE: u32 = if WALLS || WRAPS { 10 } else { 4 };
    const REVIEW: u32 = 8 + Self::SETTLE;
    const ROUND: u32 = 6;
    const NODE: u32 = 4;
    const OFFER: u32 = 3;
}

/// How a unit of work has ended.
pub(in crate::search) enum Progress {
    Unsure,
    NoWay,
    Costs(u32),
}

/// What a unit of work reads. One reference to it leaves a Cortex-M0 more registers than its parts would.
struct Map<'a, B: Board, P: Price, const WALLS: bool, const WRAPS: bool> {
    terrain: Terrain<'a, B, WALLS, WRAPS>,
    costs: &'a HexMap<B, P>,
}

#[derive(Clone)]
#[repr(C)] // The small fields come first, where a Cortex-M0 reaches them in one instruction.
pub(in crate::search) struct Repair<B: Board> {
    /// The indices of the robot's tile and of the goal.
    pub(in crate::search) here: u16,
    pub(in crate::search) goal: u16,
    /// No offer can improve on a tile that has one of these marks. `REACHED` is among them in a first search with
    /// prices by tile, and only then is the ring used.
    final_marks: u8,
    /// A tile whose review has left it to be settled at once. The two are too long for one job.
    settling: Option<Tile<B>>,
    queue: Queue<B>,
    marks: Marks<B>,
}

impl<B: Board> Repair<B> {
    /// All zero, and of no use until it has been cleared and has begun.
    pub(in crate::search) const UNUSED: Self = Self {
        here: 0,
        goal: 0,
        final_marks: 0,
        settling: None,
        queue: Queue::UNUSED,
        marks: Marks::NONE,
    };

    /// Clears one part of the state, and tells whether that was the last.
    #[inline(never)]
    pub(in crate::search) const fn clear(&mut self, part: usize) -> bool {
        self.marks.clear(part.wrapping_mul(CLEARED_MARKS), CLEARED_MARKS);
        self.queue.clear(part.wrapping_mul(CLEARED_NODES), CLEARED_NODES);
        part >= const { (Marks::<B>::LEN - 1) / CLEARED_MARKS }
            && part >= const { (Queue::<B>::NODES - 1) / CLEARED_NODES }
    }

    /// Lets the goal wait, once all is clear.
    #[inline(never)]
    pub(in crate::search) const fn begin<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        costs: &HexMap<B, P>,
    ) {
        let goal: Tile<B> = Tile::stored(self.goal);
        self.settling = None;
        self.final_marks = BLOCKED | SETTLED | if P::IS_BY_TILE { REACHED } else { 0 };
        if terrain.is_open(goal) {
            self.marks.set(goal.bit(), REACHED | NO_STEP);
            self.queue.push(goal.index(), Label::ZERO.plus_entry(costs, goal.index()));
        }
    }

    #[inline]
    pub(in crate::search) const fn changed(&mut self, tile: Tile<B>) {
        self.queue.push_changed(tile.index());
    }

    /// Does one unit of work. A change waits for the end of a round, as if it had come then.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn work<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        costs: &HexMap<B, P>,
    ) -> Progress {
        let (map, mut effort) = (&Map { terrain, costs }, 0);
        loop {
            if self.queue.ring_has_due() {
                effort = self.settle_ring(map, effort);
            }
            if self.queue.is_in_round() || self.settling.is_some() {
                effort = self.go_on_with_round(map, effort);
                if self.queue.is_in_round() || self.settling.is_some() {
                    return Progress::Unsure;
                }
            }
            if self.queue.ring_has_due() {
                return Progress::Unsure;
            }
            if let Some(progress) = self.between_rounds(map, &mut effort) {
                return progress;
            }
        }
    }

    /// Adds to the `effort` until the round or the unit is over.
    #[inline(never)]
    const fn go_on_with_round<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        map: &Map<'_, B, P, WALLS, WRAPS>,
        mut effort: u32,
    ) -> u32 {
        while effort < Effort::<WALLS, WRAPS>::UNIT {
            effort += if let Some(tile) = self.settling {
                self.settling = None;
                self.settle(map, tile.index())
            } else if let Some(index) = self.queue.pop() {
                self.visit(map, index)
            } else if self.queue.is_in_round() {
                Effort::<WALLS, WRAPS>::NODE + self.queue.advance()
            } else {
                break;
            };
        }
        effort
    }

    /// Does the next job, or ends the unit. One that has no room left can still give an answer.
    #[inline(never)]
    const fn between_rounds<P: Price, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        map: &Map<'_, B, P, WALLS, WRAPS>,
        effort: &mut u32,
    ) -> Option<Progress> {
        let has_room: bool = *effort < Effort::<WALLS, WRAPS>::UNIT;
        *effort += Effort::<WALLS, WRAPS>::ROUND;
        if self.queue.has_changed() {
            if !has_room {
                return Some(Progress::Unsure);
            }
            *effort = if self.queue.uses_ring() {
                self.drain_ring(*effort)
            } else {
                *effort + self.take_in_change(map)
            };
            return None;
        }
        let here: Tile<B> = Tile::stored(self.here);
        let mark: u8 = self.marks.at(here.bit());
        let is_blocked: bool = mark & REACHED == 0 && !map.terrain.is_open(here);
        if is_blocked || mark & DOUBTED != 0 {
            if !has_room {
                return Some(Progress::Unsure);
            }
            if !is_blocked {
                // Its turn would come only after that of tiles which the answer does not need.
                *effort += self.review(map, here.index(), Cause::Robot);
                return None;
            }
            *effort += self.label_blocked(map, here.index());
        }
        let bound: Label = self.queue.bound();
        let answer: Option<Progress> =
            self.answer(map.costs, is_blocked || mark & REACHED != 0, bound);
        if self.queue.uses_ring() && (answer.is_some() || self.final_marks & REACHED == 0) {
            // It is drained before the first answer, so that the first change costs no more than any other.
            if !has_room {
                return Some(Progress::Unsure);
            }
            *effort = self.drain_ring(*effort);
            return None;
        }
        if answer.is_none() {
            self.queue.begin_round(bound);
        }
        answer
    }

    /// The answer, if it is sure when no tile waits below `bound`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn answer<P: Price>(
        &self,
        costs: &HexMap<B, P>,
        has_label: bool,
        bound: Label,
    ) -> Option<Progress> {
        let here: usize = Tile::<B>::stored(self.here).index();
        if self.here == self.goal {
            return Some(Progress::Costs(0));
        }
        // In the ring, a link stands for a count of zero, and can only put the answer off by a round.
        if has_label && self.queue.label(here).is_a_way() {
            let mut label: Label = self.queue.label(here);
            if P::IS_BY_TILE {
                label = label.minus(Prices::of(costs).entry(here));
            }
            if label.is_below(bound) {
                return Some(Progress::Costs(label.total));
            }
        }
        if bound.is_a_way() { None } else { Some(Progress::NoWay) }
    }

    /// Ends the first search: moves tiles from the ring to the tree, for as long as a unit on plain terrain lasts.
    #[inline(never)]
    const fn drain_ring(&mut self, mut effort: u32) -> u32 {
        self.final_marks &= !REACHED;
        while let Some(index) = self.queue.drain_ring() {
            effort += 1 + self.put_back(index);
            if effort >= Effort::<false, false>::UNIT {
                break;
            }
        }
        effort
    }

    /// The step from a tile, if it is known to begin a cheapest way. Ask only once there is an answer.
    #[inline]
    pub(in crate::search) const fn step_from<const WALLS: bool, const WRAPS: bool>(
        &self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        tile: Tile<B>,
    ) -> Option<HexDirection> {
        let (mark, label): (u8, Label) =
            (self.marks.at(tile.bit()), self.queue.label(tile.index()));
        let is_right: bool = tile.index() == self.here as usize
            || mark & REACHED != 0 && label.is_below(self.queue.bound());
        if !is_right || tile.index() == self.goal as usize {
            return None;
        }
        let direction: HexDirection = some!(HexDirection::from_index((mark & STEP) as usize));
        let parent: Tile<B> = some!(terrain.neighbor(tile, direction));
        // This can fail only after a change that was not told, and then it rules out a circle.
        if self.queue.label(parent.index()).is_below(label) { Some(direction) } else { None }
    }
}
