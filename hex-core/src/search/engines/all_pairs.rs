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

use core::fmt;

use crate::board::{Bits, Board, Shape, Tile};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::search::Terrain;
use crate::search::terrain::step;
use crate::set::words::has_bit;
use crate::support::array::{as_mut_slice, as_slice, filled};
use crate::support::message::{ErrorMessage, Message};

/// The first step of the [`path`](Terrain::path) between every two tiles, in half a byte a pair.
/// [`Terrain::routes`] bakes it.
///
/// ```
/// use hex_core::{HexSet, Routes, Terrain, board, tile};
///
/// board!(Arena = hexagon(8));
/// const OPEN: HexSet<Arena> = HexSet::ALL.without(tile!(Arena, 0, 0));
/// static ROUTES: Routes<Arena> = Terrain::new(&OPEN).routes();
///
/// let (mut here, dock, mut steps) = (tile!(Arena, -8, 0), tile!(Arena, 8, 0), 0);
/// while let Some(next) = ROUTES.step(here, dock).and_then(|way| here.neighbor(way)) {
///     (here, steps) = (next, steps + 1);
/// }
/// assert_eq!((here, steps, size_of_val(&ROUTES)), (dock, 17, 23_653));
/// ```
#[derive(Clone)]
#[doc(alias = "all_pairs", alias = "next_hop")]
pub struct Routes<B: Board> {
    /// For each start, a direction's index or 6 for each goal, low half first.
    rows: HexMap<B, B::RouteRow>,
}

impl<B: Board> Routes<B> {
    /// The first step of [`path(from, to)`](Terrain::path). It is `None` if there is no way, or
    /// the two are the same tile.
    ///
    /// ```
    /// use hex_core::{Routes, Terrain, board, dir, hex_set, tile};
    ///
    /// board!(Lane = rhombus(4, 1));
    /// static ROUTES: Routes<Lane> = Terrain::new(&hex_set!(Lane, "##.#")).routes();
    /// assert_eq!(ROUTES.step(tile!(Lane, 1, 0), tile!(Lane, 0, 0)), Some(dir!(W)));
    /// assert_eq!(ROUTES.step(tile!(Lane, 1, 0), tile!(Lane, 3, 0)), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn step(&self, from: Tile<B>, to: Tile<B>) -> Option<HexDirection> {
        let pair: u8 = as_slice(self.rows.at(from))[to.index() / 2];
        HexDirection::from_index(pair as usize >> (to.index() % 2 * 4) & 7)
    }
}

impl<B: Board> PartialEq for Routes<B> {
    fn eq(&self, other: &Self) -> bool {
        Tile::all().all(|from| self.rows[from].as_ref() == other.rows[from].as_ref())
    }
}

impl<B: Board> Eq for Routes<B> {}

impl<B: Board> fmt::Debug for Routes<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Routes").field("tiles", &B::LEN).finish_non_exhaustive()
    }
}

/// A bit for each of the goals in hand. Goal `16 * a + b` is bit `4 * b + a`, so that a shift and a
/// mask leave sixteen goals half a byte apart.
type Goals = u64;

/// The end of a list, and the neighbor beyond a wall.
const NO_TILE: u16 = u16::MAX;

/// One tile's part in the searches.
#[derive(Clone, Copy)]
struct Node {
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
    by: [Goals; 6],
}

impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// The first step between every two tiles, to keep in a `static`. It takes `LEN * LEN / 2`
    /// bytes, so it does not compile on a board of more than 2,048 tiles.
    ///
    /// ```
    /// use hex_core::{HexSet, Routes, Terrain, board, dir, tile};
    ///
    /// board!(World = rectangle(10, 4));
    /// static ROUTES: Routes<World> = Terrain::new(&HexSet::ALL).wrapping_east_west().routes();
    /// assert_eq!(ROUTES.step(tile!(World, 0, 0), tile!(World, 8, 0)), Some(dir!(W)));
    /// ```
    #[must_use]
    pub const fn routes(self) -> Routes<B> {
        const { check_size(&B::SHAPE) };
        // Built by calls, it would be copied by each of them where they are not optimized.
        let mut routes = const { Routes { rows: HexMap::filled(filled(0)) } };
        let (mut nodes, mut first_goal) = (self.nodes(), 0);
        while first_goal < B::LEN {
            search::<B>(nodes.as_mut_slice(), first_goal);
            write::<B>(nodes.as_slice(), routes.rows.as_mut_slice(), first_goal / 2);
            first_goal += Goals::BITS as usize;
        }
        routes
    }

    #[inline(always)]
    const fn nodes(self) -> HexMap<B, Node> {
        let mut map = HexMap::filled(Node {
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
            let (bit, mut number) = (Tile::<B>::numbered(index).bit(), 0);
            nodes[index].is_open = has_bit(self.open(), bit);
            while number < 6 {
                let caller = step!(self, bit, if number < 3 { number + 3 } else { number - 3 });
                if caller < Bits::<B>::COUNT {
                    nodes[index].callers[number] = B::INDEX_TABLE[caller as usize];
                }
                number += 1;
            }
            index += 1;
        }
        map
    }
}

const fn check_size(shape: &Shape) {
    if shape.len > Shape::MAX_ROUTED_TILES {
        let mut message: ErrorMessage = Message::new();
        shape.describe(message.text("the routes of the board "));
        let bytes: u64 = shape.len as u64 * shape.len.div_ceil(2) as u64;
        message.text(" would take ").digits(bytes).text(" bytes: the limit is 2,048 tiles, ");
        message.text("or 2 MiB; bake a `flow` for each goal that matters, or search at run time");
        message.panic();
    }
}

/// Fills in each node's `by`, for the goals from `first_goal` on.
#[inline(always)]
const fn search<B: Board>(nodes: &mut [Node], first_goal: usize) {
    let (mut upcoming, mut index) = (NO_TILE, 0);
    while index < B::LEN {
        let node = &mut nodes[index];
        (node.unseen, node.by) = (Goals::MAX, [0; 6]);
        if index >= first_goal && index - first_goal < Goals::BITS as usize {
            let goal = index - first_goal;
            node.arriving = 1 << (goal % 16 * 4 + goal / 16);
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
#[inline(always)]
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
