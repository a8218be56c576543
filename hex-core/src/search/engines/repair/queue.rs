//! The tiles that wait, least label first, in about half a byte a tile.
//!
//! Buckets cannot go back to a lower total, and a heap that never fills takes four bytes a tile. Here
//! a leaf has a bit for each of sixteen tiles, and each node of a tree has a bound on the totals below it.
//! Node 0 is the root, and a fork `n` has the eight children from `8 * n + 1`.
//!
//! A *round* walks the tree once, and takes the tiles that have the least label into a *batch*, a leaf at
//! a time. The tree does not know of free steps, so a total that has them takes a round for each count.
//!
//! The same tree holds the tiles that have changed, in no order.

use core::marker::PhantomData;

use super::label::Label;
use super::ring::{BUCKETS, Ring};
use crate::board::Board;
use crate::set::places::{lowest, place_of};
use crate::support::array::{Elements, as_mut_slice, as_slice, filled};
use crate::support::invariant::below;

const LEAF_TILES: usize = 16;
const CHILDREN: usize = 8;

#[derive(Clone, Copy)]
#[repr(C)]
struct Node {
    /// No tile below waits with a lower total, but for those that this round has yet to take.
    least: u32,
    /// A leaf's tiles that wait. For a fork that the round is in, its siblings that are still due.
    waiting: u16,
    /// Those of a leaf's tiles whose total is `least`.
    ties: u16,
}

#[derive(Clone)]
#[repr(C)] // The small fields come first, where a Cortex-M0 reaches them in one instruction.
pub(super) struct Queue<B: Board> {
    /// The label that the last round took.
    now: Label,
    /// The fewest free steps of any tile that still waits with that total.
    next_free: u16,
    /// The fork that the round is in, and its children that are still due. None is between rounds.
    fork: u16,
    due: u16,
    /// The tiles that have been taken from a leaf, and the index of that leaf's first tile.
    batch: u16,
    batch_start: u16,
    ring: Ring,
    nodes: B::PerQueueNode<Node>,
    /// Each node's tiles or children that have changed, or lead to one that has.
    changed: B::PerQueueNode<u16>,
    totals: Elements<u32, B::PerTile<u32>>,
    frees: Elements<u16, B::PerTile<u16>>,
}

impl<B: Board> Queue<B> {
    pub(super) const NODES: usize = B::SHAPE.queue_nodes();
    const FORKS: usize = Self::NODES / CHILDREN;

    /// All zero, and of no use until it has been cleared.
    pub(super) const UNUSED: Self = Self {
        now: Label::ZERO,
        next_free: 0,
        fork: 0,
        due: 0,
        batch: 0,
        batch_start: 0,
        ring: Ring::UNUSED,
        nodes: filled(Node { least: 0, waiting: 0, ties: 0 }),
        changed: filled(0),
        totals: Elements(filled(0), PhantomData),
        frees: Elements(filled(0), PhantomData),
    };

    /// Empties `count` nodes from `first` on, as far as there are any.
    #[inline]
    pub(super) const fn clear(&mut self, first: usize, count: usize) {
        let mut node: usize = first;
        while node < Self::NODES && node - first < count {
            as_mut_slice(&mut self.nodes)[node] = Node { least: u32::MAX, waiting: 0, ties: 0 };
            as_mut_slice(&mut self.changed)[node] = 0;
            node += 1;
        }
        (self.now, self.next_free, self.due, self.batch) = (Label::ZERO, 0, 0, 0);
        self.ring = Ring::EMPTY;
    }

    #[inline(always)]
    pub(super) const fn label(&self, index: usize) -> Label {
        let index: usize = below!(index, B::LEN);
        Label { total: as_slice(&self.totals.0)[index], free: as_slice(&self.frees.0)[index] }
    }

    /// For a tile that does not wait.
    #[inline(always)]
    pub(super) const fn set_label(&mut self, index: usize, label: Label) {
        let index: usize = below!(index, B::LEN);
        as_mut_slice(&mut self.totals.0)[index] = label.total;
        as_mut_slice(&mut self.frees.0)[index] = label.free;
    }

    /// Lets a tile wait with this label. If it waits already, the label must not be higher than it was.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn push(&mut self, index: usize, label: Label) {
        self.set_label(index, label);
        if label.total == self.now.total && label.free < self.next_free {
            self.next_free = label.free;
        }
        let (leaf, tile): (usize, u16) = (Self::leaf_of(index), 1 << (index % LEAF_TILES));
        let node: &mut Node = &mut as_mut_slice(&mut self.nodes)[leaf];
        node.waiting |= tile;
        if label.total == node.least {
            node.ties |= tile;
        } else if label.total < node.least {
            (node.least, node.ties) = (label.total, tile);
            self.lower(parent(leaf), label.total);
        }
    }

    /// Lets a tile wait in the ring with the total of this round and `price` more, unless that is no total of
    /// the ring's. The round must have no free steps.
    #[inline(always)]
    pub(super) const fn push_to_ring(&mut self, index: usize, price: u16) -> bool {
        if (price as usize).wrapping_sub(1) >= BUCKETS - 1 {
            return false;
        }
        // No way costs within a price of the most that a total can hold.
        let total: u32 = self.now.total.wrapping_add(price as u32);
        let index: usize = below!(index, B::LEN);
        as_mut_slice(&mut self.totals.0)[index] = total;
        self.ring.push(index, total, price, &mut as_mut_slice(&mut self.frees.0)[index]);
        true
    }

    #[inline(always)]
    pub(super) const fn ring_has_due(&self) -> bool {
        self.ring.has_due()
    }

    #[inline(always)]
    pub(super) const fn pop_from_ring(&mut self) -> Option<usize> {
        self.ring.pop(as_mut_slice(&mut self.frees.0))
    }

    #[inline(always)]
    pub(super) const fn uses_ring(&self) -> bool {
        self.ring.least(0).is_some()
    }

    /// Takes any tile from the ring, between rounds.
    #[inline]
    pub(super) const fn drain_ring(&mut self) -> Option<usize> {
        self.ring.drain(self.now.total, as_mut_slice(&mut self.frees.0))
    }

    /// Only between rounds.
    #[inline]
    pub(super) const fn remove(&mut self, index: usize) {
        let others: u16 = !(1 << (index % LEAF_TILES));
        let node: &mut Node = &mut as_mut_slice(&mut self.nodes)[Self::leaf_of(index)];
        (node.waiting, node.ties) = (node.waiting & others, node.ties & others);
    }

    /// Whether a tile of the batch has too many free steps for this round, and must be pushed again.
    #[inline(always)]
    pub(super) const fn is_early(&self, label: Label) -> bool {
        label.free > self.now.free
    }

    /// The next tile of the batch.
    #[inline(always)]
    pub(super) const fn pop(&mut self) -> Option<usize> {
        let batch: usize = self.batch as usize;
        if batch == 0 {
            return None;
        }
        self.batch = (batch ^ lowest(batch)) as u16;
        Some(self.batch_start as usize + place_of(lowest(batch)))
    }

    /// Whether there is more to `pop`, or else `advance` is due.
    #[inline(always)]
    pub(super) const fn is_in_round(&self) -> bool {
        self.due | self.batch != 0
    }

    /// Between rounds, a label that no tile waits below.
    #[inline(always)]
    pub(super) const fn bound(&self) -> Label {
        let total: u32 = match (self.ring.least(self.now.total), as_slice(&self.nodes)[0].least) {
            (Some(in_ring), in_tree) if in_ring < in_tree => in_ring,
            (_, in_tree) => in_tree,
        };
        Label { total, free: if total == self.now.total { self.next_free } else { 0 } }
    }

    #[inline]
    pub(super) const fn begin_round(&mut self, bound: Label) {
        self.ring.advance(self.now.total, bound.total);
        (self.now, self.next_free) = (bound, u16::MAX);
        if as_slice(&self.nodes)[0].least == bound.total {
            self.enter(0);
        }
    }

    /// Goes on to the next node of the round, and takes a batch from it if it is a leaf. It gives about
    /// how many tiles or nodes it has compared.
    #[inline(never)]
    pub(super) const fn advance(&mut self) -> u32 {
        let due: usize = self.due as usize;
        let node: usize = CHILDREN * self.fork as usize + 1 + place_of(lowest(due));
        self.due = (due ^ lowest(due)) as u16;
        if node < Self::FORKS {
            as_mut_slice(&mut self.nodes)[node].waiting = self.due;
            // Unlike a leaf's, a fork's bound is exact, so one of its children is due.
            self.enter(node);
            return 2;
        }
        while self.due == 0 && self.fork != 0 {
            let fork: usize = below!(self.fork as usize, Self::FORKS);
            (self.due, self.fork) = (as_slice(&self.nodes)[fork].waiting, parent(fork) as u16);
        }
        self.take_batch(node)
    }

    #[inline]
    pub(super) const fn push_changed(&mut self, index: usize) {
        let (mut node, mut place): (usize, usize) = (Self::leaf_of(index), index % LEAF_TILES);
        while node < Self::NODES {
            as_mut_slice(&mut self.changed)[node] |= 1 << place;
            (node, place) = (parent(node), node.wrapping_sub(1) % CHILDREN);
        }
    }

    #[inline(always)]
    pub(super) const fn has_changed(&self) -> bool {
        as_slice(&self.changed)[0] != 0
    }

    /// Only if a tile `has_changed`.
    #[inline]
    pub(super) const fn pop_changed(&mut self) -> usize {
        let (changed, mut node): (&mut [u16], usize) = (as_mut_slice(&mut self.changed), 0);
        let index: usize = loop {
            let place: usize = place_of(lowest(changed[below!(node, Self::NODES)] as usize));
            if node >= Self::FORKS {
                break Self::first_tile(node) + place;
            }
            node = CHILDREN * node + 1 + place;
        };
        while node < Self::NODES {
            changed[node] &= changed[node].wrapping_sub(1);
            if changed[node] != 0 {
                break;
            }
            node = parent(node);
        }
        index
    }

    /// Finds the children of a fork that are due in this round, and gives it the bound of the others.
    #[inline(never)]
    const fn enter(&mut self, fork: usize) {
        let fork: usize = below!(fork, Self::FORKS);
        let (nodes, now): (&mut [Node], u32) = (as_mut_slice(&mut self.nodes), self.now.total);
        let mut least: u32 = u32::MAX;
        (self.fork, self.due) = (fork as u16, 0);
        // Spelled out, since opt-level `s` unrolls no loop.
        macro_rules! sort {
            ($($place:literal)*) => {$(
                let theirs: u32 = nodes[CHILDREN * fork + 1 + $place].least;
                if theirs <= now {
                    self.due += 1 << $place;
                } else if theirs < least {
                    least = theirs;
                }
            )*};
        }
        sort!(0 1 2 3 4 5 6 7);
        nodes[fork].least = least;
        self.lower(parent(fork), least);
    }

    /// Takes the tiles of a leaf that have the least total, and gives it the bound of the others.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn take_batch(&mut self, leaf: usize) -> u32 {
        let leaf: usize = below!(leaf, Self::NODES);
        let start: usize = Self::first_tile(leaf);
        let node: &mut Node = &mut as_mut_slice(&mut self.nodes)[leaf];
        (self.batch, self.batch_start) = (node.ties, start as u16);
        node.waiting ^= node.ties;
        let (mut rest, mut compared): (usize, u32) = (node.waiting as usize, 0);
        let (mut least, mut ties): (u32, usize) = (u32::MAX, 0);
        while rest != 0 {
            let tile: usize = lowest(rest);
            let total: u32 = as_slice(&self.totals.0)[below!(start + place_of(tile), B::LEN)];
            (rest, compared) = (rest ^ tile, compared + 1);
            if total == least {
                ties |= tile;
            } else if total < least {
                (least, ties) = (total, tile);
            }
        }
        (node.least, node.ties) = (least, ties as u16);
        self.lower(parent(leaf), least);
        compared
    }

    /// Brings the bounds of a node and of those above it down to `total`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn lower(&mut self, mut node: usize, total: u32) {
        let nodes: &mut [Node] = as_mut_slice(&mut self.nodes);
        while node < Self::NODES && total < nodes[node].least {
            nodes[node].least = total;
            node = parent(node);
        }
    }

    #[inline(always)]
    const fn leaf_of(index: usize) -> usize {
        Self::FORKS + below!(index, B::LEN) / LEAF_TILES
    }

    #[inline(always)]
    const fn first_tile(leaf: usize) -> usize {
        leaf.wrapping_sub(Self::FORKS).wrapping_mul(LEAF_TILES)
    }
}

/// For the root, it wraps to the number of no node.
#[inline(always)]
const fn parent(node: usize) -> usize {
    node.wrapping_sub(1) / CHILDREN
}
