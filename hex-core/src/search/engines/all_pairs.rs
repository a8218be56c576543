//! The first step between every pair of tiles.
//!
//! Baking is 64 breadth-first searches at once, one in each bit of a word. A tile's word says which
//! goals are exactly this level's steps away, so a tile is visited once for each distance that it
//! has to those goals, not once for each goal. In a row of four, with goals `a` and `b`:
//!
//! ```text
//! level   a    b    .    .
//!   0     a    b
//!   1     b    a    b
//!   2               a    b
//!   3                    a
//! ```
//!
//! A tile notes every direction from which a goal first reaches it. The lowest is its path's.

use crate::board::{Board, Tile};
use crate::coord::{DirectionSet, HexDirection};
use crate::map::HexMap;
use crate::search::Terrain;
use crate::search::step::for_each_exit;
use crate::set::words::has_bit;
use crate::support::array::as_mut_slice;

/// A bit for each of the goals in hand.
pub(super) type Goals = u64;

/// The end of a list, and the neighbor beyond a wall.
pub(super) const NO_TILE: u16 = u16::MAX;

/// One tile's part in the searches.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// Its number as a goal, or `NO_TILE`. Each 64 numbers are searched together.
    pub(super) goal: u16,
    /// For each direction, the tile that steps this way to come here.
    callers: [u16; 6],
    is_open: bool,
    /// The next tile in this level's list, and in the next level's.
    next: [u16; 2],
    unseen: Goals,
    /// The goals of this level, and of the next.
    front: Goals,
    arriving: Goals,
    /// For each direction, the goals that a shortest way leaves for by it.
    pub(super) by: [Goals; 6],
}

/// Fills in a row for each start: for each goal, half a byte with a direction's index, or 6.
#[inline]
pub(in crate::search) const fn bake<B: Board, const WALLS: bool, const WRAPS: bool>(
    terrain: Terrain<'_, B, WALLS, WRAPS>,
    rows: &mut [B::RouteRow],
) {
    let mut nodes = nodes(terrain);
    let mut first_goal = 0;
    while first_goal < B::LEN {
        search::<B>(nodes.as_mut_slice(), first_goal);
        write::<B>(nodes.as_slice(), rows, first_goal / 2);
        first_goal += Goals::BITS as usize;
    }
}

#[inline]
pub(super) const fn nodes<B: Board, const WALLS: bool, const WRAPS: bool>(
    terrain: Terrain<'_, B, WALLS, WRAPS>,
) -> HexMap<B, Node> {
    let mut map = HexMap::filled(Node {
        goal: NO_TILE,
        callers: [NO_TILE; 6],
        is_open: false,
        next: [NO_TILE; 2],
        unseen: 0,
        front: 0,
        arriving: 0,
        by: [0; 6],
    });
    let (nodes, mut index) = (map.as_mut_slice(), 0);
    while index < B::LEN {
        let bit = Tile::<B>::numbered(index).bit();
        // So numbered, a shift and a mask leave sixteen tiles in a row half a byte apart.
        nodes[index].goal = (index & !63 | (index & 15) << 2 | index >> 4 & 3) as u16;
        nodes[index].is_open = has_bit(terrain.open(), bit);
        for_each_exit!(terrain, bit, |direction, caller| {
            if let Some(caller) = Tile::<B>::at_bit(caller) {
                nodes[index].callers[direction.opposite() as usize] = caller.index() as u16;
            }
        });
        index += 1;
    }
    map
}

/// What `Terrain::exits` gives, with fewer calls for const evaluation to pay for.
pub(super) const fn exits(nodes: &[Node], index: usize) -> DirectionSet {
    let (mut exits, mut number) = (DirectionSet::EMPTY, 0);
    while number < 6 {
        let next: u16 = nodes[index].callers[(number + 3) % 6];
        if next != NO_TILE && nodes[next as usize].is_open {
            exits = exits.with(HexDirection::ALL[number]);
        }
        number += 1;
    }
    exits
}

/// Fills in each node's `by`, for the goals from `first_goal` on.
#[inline]
pub(super) const fn search<B: Board>(nodes: &mut [Node], first_goal: usize) {
    let (mut upcoming, mut index) = (NO_TILE, 0);
    while index < B::LEN {
        let node = &mut nodes[index];
        (node.unseen, node.by) = (Goals::MAX, [0; 6]);
        if node.goal as usize & !63 == first_goal {
            node.arriving = 1 << (node.goal & 63);
            (node.next[1], upcoming) = (upcoming, index as u16);
        }
        index += 1;
    }
    while (upcoming as usize) < B::LEN {
        // A blocked tile may start a way, so it gets its steps, but no way leads on through it.
        let mut current = NO_TILE;
        while (upcoming as usize) < B::LEN {
            let node = &mut nodes[upcoming as usize];
            node.front = node.arriving;
            node.unseen ^= node.arriving;
            node.arriving = 0;
            if node.is_open {
                node.next[0] = current;
                current = upcoming;
            }
            upcoming = node.next[1];
        }
        while (current as usize) < B::LEN {
            let Node { callers: [e, ne, nw, w, sw, se], front, next: [next, _], .. } =
                nodes[current as usize];
            current = next;
            // Unrolled, since const evaluation pays for loop turns.
            macro_rules! visit {
                ($($number:literal $caller:ident),*) => {$(
                    if ($caller as usize) < B::LEN {
                        let node = &mut nodes[$caller as usize];
                        let new = front & node.unseen;
                        if new != 0 {
                            if node.arriving == 0 {
                                node.next[1] = upcoming;
                                upcoming = $caller;
                            }
                            node.arriving |= new;
                            node.by[$number] |= new;
                        }
                    }
                )*};
            }
            visit!(0 e, 1 ne, 2 nw, 3 w, 4 sw, 5 se);
        }
    }
}

/// Writes the steps that were found into each row, from `first_byte` on.
#[inline]
const fn write<B: Board>(nodes: &[Node], rows: &mut [B::RouteRow], first_byte: usize) {
    const ONES: u64 = u64::MAX / 15;
    let mut index = 0;
    while index < B::LEN {
        // The lowest direction's index is how many of these a goal is in.
        let [e, ne, nw, w, sw, se] = nodes[index].by;
        let past_e = !e;
        let past_ne = past_e & !ne;
        let past_nw = past_ne & !nw;
        let past_w = past_nw & !w;
        let past_sw = past_w & !sw;
        let past_se = past_sw & !se;
        let (row, mut at, mut part) = (as_mut_slice(&mut rows[index]), first_byte, 0);
        while part < 4 {
            macro_rules! count {
                ($($goals:ident)*) => { 0 $(+ ($goals >> part & ONES))* };
            }
            let (mut steps, end) = (count!(past_e past_ne past_nw past_w past_sw past_se), at + 8);
            while at < end && at < const { B::SHAPE.route_bytes() } {
                row[at] = steps as u8;
                steps >>= 8;
                at += 1;
            }
            part += 1;
        }
        index += 1;
    }
}
