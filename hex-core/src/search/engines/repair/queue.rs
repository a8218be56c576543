//! The tiles that wait, least label first, in about half a byte a tile.
//!
//! Buckets cannot go back to a lower total, and a heap that never fills takes four bytes a tile. Here
//! a leaf has a bit for each of sixteen tiles, and each node of a tree has a bound on the totals below it.
//!
//! ```text
//! nodes    0 1 .. 7 | 8 .. 15 | 16 .. 23 | ..     node n has the block from 8 * (n + 1), if there is
//!          the top    under 0   under 1           one, and otherwise it is a leaf
//! ```
//!
//! A *round* walks the tree once, and takes the tiles that have the least label into a *batch*, a leaf at
//! a time. The tree does not know of free steps, so a total that has them takes a round for each count.
//!
//! The same tree holds the tiles that have changed, in no order: each node has a bit for each tile or
//! node below it that leads to one.

use core::marker::PhantomData;

use super::label::Label;
use crate::board::Board;
use crate::support::array::{Elements, as_mut_slice, as_slice, filled};
use crate::support::invariant::{below, surely};

const LEAF_TILES: usize = 16;
const BLOCK: usize = 8;
/// The cursor between two rounds.
const AT_REST: u16 = u16::MAX;

#[derive(Clone, Copy)]
#[repr(C)]
struct Node {
    /// No tile below waits with a lower total.
    least: u32,
    waiting: u16,
    changed: u16,
}

#[derive(Clone)]
#[repr(C)] // The small fields come first, where a Cortex-M0 reaches them in one instruction.
pub(super) struct Queue<B: Board> {
    /// The label that this round takes. No tile waits with a lower one.
    now: Label,
    /// The count of free steps for the next round, if that has the same total.
    next_free: u16,
    /// The node that the round looks at next. At the end of a block, it is the first of the next.
    cursor: u16,
    /// The tiles that have been taken from a leaf, and the index of that leaf's first tile.
    batch: u16,
    batch_start: u16,
    is_at_block_end: bool,
    /// The bits that a node above the top block would have.
    changed: u8,
    nodes: B::PerQueueNode<Node>,
    totals: Elements<u32, B::PerTile<u32>>,
    frees: Elements<u16, B::PerTile<u16>>,
}

impl<B: Board> Queue<B> {
    pub(super) const NODES: usize = B::SHAPE.queue_nodes();
    const FIRST_LEAF: usize = Self::NODES / BLOCK - 1;

    /// All zero, and of no use until it has been cleared.
    pub(super) const UNUSED: Self = Self {
        now: Label::ZERO,
        next_free: 0,
        cursor: 0,
        batch: 0,
        batch_start: 0,
        is_at_block_end: false,
        changed: 0,
        nodes: filled(Node { least: 0, waiting: 0, changed: 0 }),
        totals: Elements(filled(0), PhantomData),
        frees: Elements(filled(0), PhantomData),
    };

    /// Empties the nodes from `first` to before `end`, as far as there are any.
    #[inline]
    pub(super) const fn clear(&mut self, mut first: usize, end: usize) {
        while first < end && first < Self::NODES {
            as_mut_slice(&mut self.nodes)[first] = Node { least: u32::MAX, waiting: 0, changed: 0 };
            first += 1;
        }
        (self.batch, self.changed) = (0, 0);
        self.rest_at(Label::NO_WAY);
    }

    #[inline(always)]
    pub(super) const fn label(&self, index: usize) -> Label {
        let index: usize = below!(index, B::LEN);
        Label { total: as_slice(&self.totals.0)[index], free: as_slice(&self.frees.0)[index] }
    }

    /// If the tile waits and its label falls, it must be pushed again.
    #[inline(always)]
    pub(super) const fn set_label(&mut self, index: usize, label: Label) {
        let index: usize = below!(index, B::LEN);
        as_mut_slice(&mut self.totals.0)[index] = label.total;
        as_mut_slice(&mut self.frees.0)[index] = label.free;
    }

    /// Lets a tile wait, whose label has been set to this one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn push(&mut self, index: usize, label: Label) {
        self.leaf(index).waiting |= 1 << (index % LEAF_TILES);
        let nodes: &mut [Node] = as_mut_slice(&mut self.nodes);
        let mut node: usize = Self::FIRST_LEAF + index / LEAF_TILES;
        while node < Self::NODES && label.total < nodes[node].least {
            nodes[node].least = label.total;
            node = above(node);
        }
        if label.total <= self.now.total {
            self.make_way_for(label);
        }
    }

    #[inline]
    pub(super) const fn push_changed(&mut self, index: usize) {
        let nodes: &mut [Node] = as_mut_slice(&mut self.nodes);
        let (mut node, mut place) = (Self::FIRST_LEAF + index / LEAF_TILES, index % LEAF_TILES);
        while node < Self::NODES {
            nodes[node].changed |= 1 << place;
            (node, place) = (above(node), node % BLOCK);
        }
        self.changed |= 1 << place;
    }

    #[inline(always)]
    pub(super) const fn pop_changed(&mut self) -> Option<usize> {
        if self.changed == 0 { None } else { Some(self.take_changed()) }
    }

    #[inline]
    pub(super) const fn remove(&mut self, index: usize) {
        self.leaf(index).waiting &= !(1 << (index % LEAF_TILES));
    }

    /// The next tile of the batch.
    #[inline(always)]
    pub(super) const fn pop(&mut self) -> Option<usize> {
        let batch: usize = self.batch as usize;
        if batch == 0 {
            return None;
        }
        self.batch = (batch & (batch - 1)) as u16;
        Some(below!(self.batch_start as usize + batch.trailing_zeros() as usize, B::LEN))
    }

    /// Between two rounds, a label that no tile waits below.
    #[inline(always)]
    pub(super) const fn bound(&self) -> Option<Label> {
        if self.cursor == AT_REST { Some(self.now) } else { None }
    }

    #[inline(always)]
    pub(super) const fn begin_round(&mut self) {
        (self.cursor, self.next_free) = (0, u16::MAX);
    }

    /// Goes on with the round, within one block. The batch must be empty.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn advance(&mut self) {
        let mut node: usize = self.cursor as usize;
        let nodes: &[Node] = as_slice(&self.nodes);
        if !self.is_at_block_end {
            while surely!(node < Self::NODES) {
                if nodes[node].least <= self.now.total {
                    if node < Self::FIRST_LEAF {
                        self.cursor = (BLOCK * (node + 1)) as u16;
                    } else {
                        self.take_batch(node);
                        self.pass(node);
                    }
                    return;
                }
                node += 1;
                if node % BLOCK == 0 {
                    break;
                }
            }
        }
        self.leave_block(node.wrapping_sub(BLOCK));
    }

    #[inline(always)]
    const fn pass(&mut self, node: usize) {
        (self.cursor, self.is_at_block_end) = (node as u16 + 1, node % BLOCK == BLOCK - 1);
    }

    /// Gives the node above the block from `first` its new bound, or ends the round.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn leave_block(&mut self, first: usize) {
        let first: usize = below!(first, Self::NODES - (BLOCK - 1));
        let nodes: &mut [Node] = as_mut_slice(&mut self.nodes);
        let mut least: u32 = nodes[first].least;
        // Spelled out, since opt-level `s` unrolls no loop.
        macro_rules! lower {
            ($($place:literal)*) => {$(
                if nodes[first + $place].least < least {
                    least = nodes[first + $place].least;
                }
            )*};
        }
        lower!(1 2 3 4 5 6 7);
        if first >= BLOCK {
            nodes[above(first)].least = least;
            self.pass(above(first));
        } else {
            let free: u16 = if least == self.now.total { self.next_free } else { 0 };
            self.rest_at(Label { total: least, free });
        }
    }

    /// Takes the tiles of a leaf that have the label `now`.
    #[inline(never)]
    const fn take_batch(&mut self, leaf: usize) {
        let leaf: usize = below!(leaf, Self::NODES);
        let start: usize = Self::first_tile(leaf);
        let waiting: usize = as_slice(&self.nodes)[leaf].waiting as usize;
        let (mut rest, mut batch, mut least): (usize, usize, u32) = (waiting, 0, u32::MAX);
        while rest != 0 {
            let lowest: usize = rest & rest.wrapping_neg();
            let index: usize = start + rest.trailing_zeros() as usize;
            rest ^= lowest;
            if !surely!(index < B::LEN) {
                break;
            }
            let total: u32 = as_slice(&self.totals.0)[index];
            if total <= self.now.total {
                let free: u16 = as_slice(&self.frees.0)[index];
                if free <= self.now.free {
                    batch |= lowest;
                    continue;
                }
                if free < self.next_free {
                    self.next_free = free;
                }
            }
            if total < least {
                least = total;
            }
        }
        (self.batch, self.batch_start) = (batch as u16, start as u16);
        let leaf: &mut Node = &mut as_mut_slice(&mut self.nodes)[leaf];
        (leaf.least, leaf.waiting) = (least, (waiting ^ batch) as u16);
    }

    #[inline(never)]
    const fn take_changed(&mut self) -> usize {
        let nodes: &mut [Node] = as_mut_slice(&mut self.nodes);
        let mut node: usize = self.changed.trailing_zeros() as usize;
        while node < Self::FIRST_LEAF {
            node = BLOCK * (node + 1) + nodes[node].changed.trailing_zeros() as usize;
        }
        node = below!(node, Self::NODES);
        let index: usize = Self::first_tile(node) + nodes[node].changed.trailing_zeros() as usize;
        while node < Self::NODES {
            nodes[node].changed &= nodes[node].changed.wrapping_sub(1);
            if nodes[node].changed != 0 {
                return index;
            }
            node = above(node);
        }
        self.changed &= self.changed.wrapping_sub(1);
        index
    }

    /// Sees to it that no round passes over a tile that is pushed with the total `now`, or less.
    #[inline(never)]
    const fn make_way_for(&mut self, label: Label) {
        if !self.now.is_below(label) {
            self.rest_at(label);
        } else if label.free < self.next_free {
            self.next_free = label.free;
        }
    }

    /// Ends the round, if need be halfway: the bounds of the nodes stay true.
    #[inline(always)]
    const fn rest_at(&mut self, bound: Label) {
        (self.now, self.cursor, self.is_at_block_end) = (bound, AT_REST, false);
    }

    #[inline(always)]
    const fn leaf(&mut self, index: usize) -> &mut Node {
        &mut as_mut_slice(&mut self.nodes)[Self::FIRST_LEAF + below!(index, B::LEN) / LEAF_TILES]
    }

    #[inline(always)]
    const fn first_tile(leaf: usize) -> usize {
        leaf.wrapping_sub(Self::FIRST_LEAF).wrapping_mul(LEAF_TILES)
    }
}

/// The node that a node's block hangs on. For the top block, it wraps to the number of no node.
#[inline(always)]
const fn above(node: usize) -> usize {
    (node / BLOCK).wrapping_sub(1)
}
