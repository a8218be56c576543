//! A step between every pair of tiles, packed.

use core::fmt;

use crate::board::{Board, Shape, Tile};
use crate::coord::{DirectionSet, HexDirection};
use crate::map::HexMap;
use crate::search::engines::crow;
use crate::support::control::some;

/// The first step of a shortest path between every two open tiles, in a small part of the room that
/// [`Routes`](crate::Routes) takes. `packed_routes!` bakes it.
///
/// ```
/// use hex_core::{HexSet, PackedRoutes, Terrain, board, packed_routes, tile};
///
/// board!(Arena = hexagon(8));
/// const OPEN: HexSet<Arena> = HexSet::ALL.without(tile!(Arena, 0, 0));
/// static ROUTES: PackedRoutes<Arena> = packed_routes!(Arena, Terrain::new(&OPEN));
///
/// let (mut here, dock, mut steps) = (tile!(Arena, -8, 0), tile!(Arena, 8, 0), 0);
/// while let Some(next) = ROUTES.step(here, dock).and_then(|way| here.neighbor(way)) {
///     (here, steps) = (next, steps + 1);
/// }
/// assert_eq!((here, steps), (dock, 17));
/// ```
#[derive(Clone)]
#[doc(alias = "compressed_path_database")]
pub struct PackedRoutes<B: Board> {
    pub(in crate::search) places: HexMap<B, Place>,
    pub(in crate::search) exits: HexMap<B, DirectionSet>,
    /// Each start's, in reading order. Its last ends where the goals of its region do.
    pub(in crate::search) runs: &'static [u16],
}

/// Where a tile's runs end, and its number as a goal.
#[derive(Clone, Copy)]
pub(in crate::search) struct Place(u32);

impl Place {
    const GOALS: u32 = Shape::MAX_ROUTED_TILES as u32;

    /// There is room for a run for every other pair of tiles. More would overflow, and not compile.
    pub(in crate::search) const fn new(runs_end: usize, goal: u16) -> Self {
        let end = (runs_end as u32).checked_mul(Self::GOALS).expect("the routes do not pack");
        Self(end | (goal as u32 % Self::GOALS))
    }

    #[inline]
    const fn runs_end(self) -> usize {
        (self.0 / Self::GOALS) as usize
    }
}

/// A run is a `u16`: the number after its last goal, and then three bits for its symbol.
pub(in crate::search) struct Run;

impl Run {
    /// The symbol after the directions' indices.
    pub(in crate::search) const CROW: u16 = 6;

    #[inline]
    pub(in crate::search) const fn packed(end: usize, symbol: u16) -> u16 {
        (end as u16) << 3 | symbol
    }
}

impl<B: Board> PackedRoutes<B> {
    /// The first step of some shortest path from `from` to `to`, so following the steps always
    /// arrives. It is `None` if the two are the same tile, if either is blocked, or if there is no way.
    #[must_use]
    pub const fn step(&self, from: Tile<B>, to: Tile<B>) -> Option<HexDirection> {
        let mut runs: &[u16] = some!(self.runs_of(from));
        let region_ends = (*some!(runs.last()) >> 3, *some!(some!(self.runs_of(to)).last()) >> 3);
        if from.equals(to) || region_ends.0 != region_ends.1 {
            return None;
        }
        // The first run that is past this is the goal's.
        let key: u16 = Run::packed((self.places.at(to).0 % Place::GOALS) as usize, 7);
        while runs.len() > 1 {
            let (early, late) = runs.split_at(runs.len() / 2);
            runs = if *some!(early.last()) > key { early } else { late };
        }
        match HexDirection::from_index(*some!(runs.first()) as usize & 7) {
            None => Some(crow::toward(*self.exits.at(from), crow::sector(from.hex(), to.hex()))),
            direction => direction,
        }
    }

    /// The bytes of flash that the table takes, which depend on the level.
    #[must_use]
    pub const fn bytes(&self) -> usize {
        size_of::<HexMap<B, Place>>()
            + size_of::<HexMap<B, DirectionSet>>()
            + size_of_val(self.runs)
    }

    #[inline]
    const fn runs_of(&self, tile: Tile<B>) -> Option<&'static [u16]> {
        let first: usize = match Tile::from_index(tile.index().wrapping_sub(1)) {
            Some(before) => self.places.at(before).runs_end(),
            None => 0,
        };
        let runs = some!(self.runs.split_at_checked(self.places.at(tile).runs_end())).0;
        Some(some!(runs.split_at_checked(first)).1)
    }
}

impl<B: Board> fmt::Debug for PackedRoutes<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PackedRoutes").field("bytes", &self.bytes()).finish_non_exhaustive()
    }
}
