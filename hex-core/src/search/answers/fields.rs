//! How far each tile is, in steps or in cost.

use core::fmt;

use crate::board::{Board, Tile};
use crate::map::HexMap;

/// The steps to each tile from the nearest of some sources, in two bytes a tile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DistanceField<B: Board> {
    pub(in crate::search) steps: HexMap<B, u16>,
}

impl<B: Board> DistanceField<B> {
    /// No tile is this far: a board has at most 65,535.
    pub(in crate::search) const UNREACHED: u16 = u16::MAX;

    /// The steps to `tile`, or `None` if no source reaches it.
    #[inline]
    #[must_use]
    pub const fn at(&self, tile: Tile<B>) -> Option<u32> {
        let steps: u16 = *self.steps.at(tile);
        if steps == Self::UNREACHED { None } else { Some(steps as u32) }
    }
}

impl<B: Board> fmt::Debug for DistanceField<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(Tile::all().map(|tile: Tile<B>| (tile, self.at(tile)))).finish()
    }
}

/// The answer of [`Terrain::cost_field`](crate::Terrain::cost_field), in four bytes a tile.
///
/// ```
/// use hex_core::{CostField, HexMap, HexSet, Terrain, board, hex_set, tile};
///
/// board!(Lane = rhombus(3, 1));
/// static FUEL: CostField<Lane> =
///     Terrain::new(&HexSet::ALL).cost_field(hex_set!(Lane, "#.."), &HexMap::filled(4));
/// assert_eq!(FUEL.at(tile!(Lane, 2, 0)), Some(8));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CostField<B: Board> {
    pub(in crate::search) totals: HexMap<B, u32>,
}

impl<B: Board> CostField<B> {
    /// No sum of 65,535 `u16` costs reaches this.
    pub(in crate::search) const UNREACHED: u32 = u32::MAX;

    /// The cost of the cheapest way to `tile`, or `None` if no source reaches it.
    ///
    /// ```
    /// use hex_core::{HexMap, Terrain, board, hex_set, tile};
    ///
    /// board!(Lane = rhombus(3, 1));
    /// let open = hex_set!(Lane, "#.#");
    /// let field = Terrain::new(&open).cost_field(hex_set!(Lane, "#.."), &HexMap::filled(4));
    /// assert_eq!([field.at(tile!(Lane, 0, 0)), field.at(tile!(Lane, 2, 0))], [Some(0), None]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn at(&self, tile: Tile<B>) -> Option<u32> {
        let total: u32 = *self.totals.at(tile);
        if total == Self::UNREACHED { None } else { Some(total) }
    }
}

impl<B: Board> fmt::Debug for CostField<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(Tile::all().map(|tile| (tile, self.at(tile)))).finish()
    }
}
