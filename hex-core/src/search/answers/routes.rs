//! The first step between every pair of tiles.

use core::fmt;

use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::support::array::as_slice;

/// The first step of the [`path`](crate::Terrain::path) between every two tiles, in half a byte a pair.
/// [`Terrain::routes`](crate::Terrain::routes) bakes it.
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
    pub(in crate::search) rows: HexMap<B, B::RouteRow>,
}

impl<B: Board> Routes<B> {
    /// The first step of [`path(from, to)`](crate::Terrain::path). It is `None` if there is no way, or
    /// the two are the same tile.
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
