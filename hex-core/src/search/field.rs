//! Searches with an answer for every tile.

use core::fmt;

use super::terrain::Terrain;
use super::wave::{Wave, for_each_frontier_bit};
use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::set::HexSet;
use crate::walls::WallSet;

/// No tile is this far: a board has at most 65,535.
const UNREACHED: u16 = u16::MAX;

/// The steps to each tile from the nearest of some sources, in two bytes a tile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DistanceField<B: Board> {
    pub(crate) steps: HexMap<B, u16>,
}

impl<B: Board> DistanceField<B> {
    /// The steps to `tile`, or `None` if no source reaches it.
    #[inline]
    #[must_use]
    pub const fn at(&self, tile: Tile<B>) -> Option<u32> {
        match *self.steps.at(tile) {
            UNREACHED => None,
            steps => Some(steps as u32),
        }
    }
}

impl<B: Board> fmt::Debug for DistanceField<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(Tile::all().map(|tile: Tile<B>| (tile, self.at(tile)))).finish()
    }
}

impl<B: Board> Terrain<'_, B> {
    #[inline(always)]
    const fn distances(self, sources: &HexSet<B>) -> DistanceField<B> {
        let mut field: DistanceField<B> = DistanceField { steps: HexMap::filled(UNREACHED) };
        let mut wave: Wave<B> = Wave::STILL;
        wave.start_among(self, sources);
        loop {
            for_each_frontier_bit!(wave, |bit| {
                if let Some(tile) = Tile::at_bit(bit) {
                    field.steps.set(tile, wave.steps as u16);
                }
            });
            if !wave.advance(self) {
                return field;
            }
        }
    }

    #[inline(always)]
    const fn flow(self, goals: HexSet<B>) -> HexMap<B, Option<HexDirection>> {
        let mut flow: HexMap<B, Option<HexDirection>> = HexMap::filled(None);
        let mut wave: Wave<B> = Wave::STILL;
        wave.start_among(self, &goals);
        let mut closer: HexSet<B> = goals;
        while wave.advance(self) {
            for_each_frontier_bit!(wave, |bit| {
                if let Some(tile) = Tile::at_bit(bit) {
                    flow.set(tile, self.step_into(bit, &closer));
                }
            });
            wave.add_frontier_to(&mut closer);
        }
        flow
    }
}

impl<B: Board> HexSet<B> {
    /// The fewest steps to each tile from any of `sources`, which count as open.
    #[must_use]
    #[doc(alias = "distance_field")]
    pub const fn distances(&self, sources: Self) -> DistanceField<B> {
        self.terrain().distances(&sources)
    }

    /// For each tile, the step toward the nearest of `goals`, in one byte a tile.
    ///
    /// The search starts at the goals, so they count as open. Ties go as in [`path`](Self::path).
    /// Goals, blocked tiles and tiles with no way have `None`.
    ///
    /// ```
    /// use hex_core::{HexDirection, HexMap, HexSet, board, dir, tile};
    ///
    /// board!(Arena = hexagon(8));
    /// static HOMEWARD: HexMap<Arena, Option<HexDirection>> =
    ///     HexSet::ALL.flow(HexSet::EMPTY.with(tile!(Arena, 0, 0)));
    /// assert_eq!(HOMEWARD[tile!(Arena, 5, 0)], Some(dir!(W)));
    /// ```
    #[must_use]
    #[doc(alias = "flow_field")]
    pub const fn flow(&self, goals: Self) -> HexMap<B, Option<HexDirection>> {
        self.terrain().flow(goals)
    }
}

impl<B: Board> WallSet<B> {
    /// [`HexSet::distances`], around walls.
    #[must_use]
    pub const fn distances(&self, sources: HexSet<B>) -> DistanceField<B> {
        self.terrain().distances(&sources)
    }

    /// [`HexSet::flow`], around walls.
    #[must_use]
    pub const fn flow(&self, goals: HexSet<B>) -> HexMap<B, Option<HexDirection>> {
        self.terrain().flow(goals)
    }
}
