//! The working memory of a search with costs, which is loaded as the search comes to it.

use core::marker::PhantomData;

use super::queue::{Buckets, Queue};
use super::{Aim, Dijkstra, Marks, Place};
use crate::board::{Bits, Board, WORD_BITS};
use crate::map::HexMap;
use crate::search::{Price, Terrain};
use crate::support::array::{Array, Elements};
use crate::support::control::some;
use crate::support::window::{Window, widen};

/// What a search has found out, which an answer may keep.
#[derive(Clone, Copy)]
pub(in crate::search) struct Findings<B: Board> {
    pub(in crate::search) marks: Marks<B>,
    /// There is one for every tile that has a mark.
    pub(in crate::search) totals: Window<u32, Elements<u32, B::PerTile<u32>>>,
}

impl<B: Board> Findings<B> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn new() -> Self {
        Self { marks: Marks::new(), totals: Window::new() }
    }

    /// Whether a search loads all at once: a small board costs less than loading it in parts, and a
    /// step over a seam can land anywhere. A 16-bit target has no flash for two forms of a search.
    #[inline(always)]
    pub(in crate::search) const fn loads_all(wraps: bool) -> bool {
        wraps || Bits::<B>::COUNT <= 384 || WORD_BITS < 32
    }

    /// Loads the rows around `tile`: more the further the search has come, so that a long search
    /// loads only a few times, and past two fifths of the board all the rest.
    #[inline(never)]
    pub(in crate::search) const fn load<L: Array<u16>, const WALLS: bool, const WRAPS: bool>(
        &mut self,
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        tile: Place,
        earlier: &mut Links<L>,
    ) {
        let (loaded, row): (u32, u32) =
            (self.marks.as_mut_slice().len() as u32, Bits::<B>::STRIDE as u32);
        if Self::loads_all(WRAPS) || loaded >= const { Bits::<B>::COUNT / 5 * 2 } {
            self.marks.load(terrain.open, 0, everywhere::<B>());
            widen!(self.totals, 0, B::LEN, |_| 0);
            widen!(earlier, 0, B::LEN, |_| 0);
            return;
        }
        self.marks.load(
            terrain.open,
            tile.bit,
            if loaded == 0 { 5 * row } else { 2 * row + loaded / 8 },
        );
        // No tile's index is further from this one's than its bit is.
        let first: i32 = tile.index as i32 - (tile.bit as i32 - self.marks.first_bit());
        let end: u32 = (first + self.marks.as_mut_slice().len() as i32) as u32;
        let (first, end): (usize, usize) =
            (if first > 0 { first as usize } else { 0 }, end as usize);
        widen!(self.totals, first, end, |_| 0);
        widen!(earlier, first, end, |_| 0);
    }
}

/// For each tile that waits, the one before it in its bucket. `L` is an array with one for each tile,
/// or with none if the `FIRST_OFFER_IS_BEST`.
pub(in crate::search) type Links<L> = Window<u16, L>;

#[inline(always)]
const fn links<L: Array<u16>>(earlier: &mut Links<L>) -> &mut [u16] {
    if const { size_of::<L>() == 0 } { &mut [] } else { earlier.as_mut_slice() }
}

/// A radius in bits that takes in the whole board and its margin.
const fn everywhere<B: Board>() -> u32 {
    Bits::<B>::COUNT + 2 * Bits::<B>::MARK_MARGIN as u32
}

impl<'a, B: Board, P: Price, A: Aim> Dijkstra<'a, B, P, A> {
    /// The search in this memory, as far as that has been loaded.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn in_part<L: Array<u16>>(
        findings: &'a mut Findings<B>,
        earlier: &'a mut Links<L>,
        buckets: &'a mut Buckets,
    ) -> Self {
        let (first_bit, first): (i32, usize) =
            (findings.marks.first_bit(), findings.totals.start());
        let queue: Queue<'a> =
            Queue::new(buckets, findings.totals.as_mut_slice(), links(earlier), first);
        Self {
            marks: findings.marks.as_mut_slice(),
            first_bit,
            queue,
            surcharge: 0,
            types: PhantomData,
        }
    }

    /// The same, if all has been loaded. Its bounds are constants, which makes it a fifth faster.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn in_whole<L: Array<u16>>(
        findings: &'a mut Findings<B>,
        earlier: &'a mut Links<L>,
        buckets: &'a mut Buckets,
    ) -> Option<Self> {
        let earlier: &mut [u16] =
            if const { size_of::<L>() == 0 } { &mut [] } else { some!(earlier.whole_mut()) };
        let queue: Queue<'a> = Queue::new(buckets, some!(findings.totals.whole_mut()), earlier, 0);
        let first_bit: i32 = -(Bits::<B>::MARK_MARGIN as i32);
        Some(Self {
            marks: some!(findings.marks.whole_mut()),
            first_bit,
            queue,
            surcharge: 0,
            types: PhantomData,
        })
    }

    /// Begins a search of the whole board, which leaves its totals in a map.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn everywhere<
        L: Array<u16>,
        const WALLS: bool,
        const WRAPS: bool,
    >(
        terrain: Terrain<'_, B, WALLS, WRAPS>,
        marks: &'a mut Marks<B>,
        totals: &'a mut HexMap<B, u32>,
        earlier: &'a mut Links<L>,
        buckets: &'a mut Buckets,
    ) -> Self {
        marks.load(terrain.open, 0, everywhere::<B>());
        widen!(earlier, 0, B::LEN, |_| 0);
        let (first_bit, queue) = (
            -(Bits::<B>::MARK_MARGIN as i32),
            Queue::new(buckets, totals.as_mut_slice(), links(earlier), 0),
        );
        Self { marks: marks.as_mut_slice(), first_bit, queue, surcharge: 0, types: PhantomData }
    }
}

/// Searches from the tile `$from`, into `$findings`, and loads as it goes. It runs `$body` for each
/// `$tile` that `$settle` gives, and once none is in hand, goes on if `$advance` says so. Then it
/// runs `$end`. All of these can use `$dijkstra`, and `$body` can break out of the `$search`.
macro_rules! search_from {
    ($from:expr, $terrain:expr, $findings:expr, $links:ty, $search:lifetime: |$dijkstra:ident: $kind:ty|
        for $tile:pat in $settle:expr => $body:expr, while $advance:expr, then $end:expr) => {{
        let mut earlier: $crate::search::engines::buckets::Links<$links> = $crate::support::window::Window::new();
        let mut buckets = $crate::search::engines::buckets::Buckets::EMPTY;
        $findings.load($terrain, Place::of($from), &mut earlier);
        <$kind>::in_part(&mut $findings, &mut earlier, &mut buckets).start_at($from);
        $search: loop {
            if let Some(mut $dijkstra) = <$kind>::in_whole(&mut $findings, &mut earlier, &mut buckets) {
                loop {
                    while let Some($tile) = $settle {
                        $body;
                    }
                    if !$advance {
                        break $search;
                    }
                }
            } else if const { Findings::<B>::loads_all(WRAPS) } {
                break;
            }
            let mut $dijkstra = <$kind>::in_part(&mut $findings, &mut earlier, &mut buckets);
            let edge: Place = loop {
                while let Some($tile) = $settle {
                    $body;
                }
                if let Some(edge) = $dijkstra.next_in_hand() {
                    break edge;
                } else if !$advance {
                    break $search;
                }
            };
            $findings.load($terrain, edge, &mut earlier);
        }
        let $dijkstra = <$kind>::in_part(&mut $findings, &mut earlier, &mut buckets);
        $end
    }};
}

pub(in crate::search) use search_from;
