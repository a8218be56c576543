//! How far each tile is, in steps or in cost.

use core::fmt;

use crate::board::{Board, Tile};
use crate::map::HexMap;
use crate::search::Reach;
use crate::set::words::first_bit_from;
use crate::support::control::some;
use crate::support::iterator::forward_iterator;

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

    /// Each tile that a source reaches with its steps, in reading order.
    ///
    /// ```
    /// use hex_core::{Terrain, board, hex_set, tile};
    ///
    /// board!(Lane = rhombus(4, 1));
    /// let (open, home) = (hex_set!(Lane, "###."), tile!(Lane, 0, 0));
    /// let field = Terrain::new(&open).distances(home.into());
    /// assert_eq!(field.iter().max_by_key(|entry| entry.1), Some((tile!(Lane, 2, 0), 2)));
    /// ```
    #[inline]
    pub const fn iter(&self) -> FieldIter<'_, B> {
        FieldIter { index: 0, field: Field::Steps(self) }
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
    #[inline]
    #[must_use]
    pub const fn at(&self, tile: Tile<B>) -> Option<u32> {
        let total: u32 = *self.totals.at(tile);
        if total == Self::UNREACHED { None } else { Some(total) }
    }

    /// Each tile that a source reaches with its cost, in reading order.
    #[inline]
    pub const fn iter(&self) -> FieldIter<'_, B> {
        FieldIter { index: 0, field: Field::Costs(self) }
    }
}

impl<B: Board> fmt::Debug for CostField<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(Tile::all().map(|tile| (tile, self.at(tile)))).finish()
    }
}

/// The entries of [`DistanceField::iter`], [`CostField::iter`] or [`Reach::iter`].
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is iterated"]
pub struct FieldIter<'a, B: Board> {
    /// The index of the first tile that is yet to be looked at.
    index: usize,
    field: Field<'a, B>,
}

#[derive(Clone, Debug)]
enum Field<'a, B: Board> {
    Steps(&'a DistanceField<B>),
    Costs(&'a CostField<B>),
    Reach(&'a Reach<B>),
}

impl<B: Board> Reach<B> {
    /// Each tile that the budget pays for with its cost, in reading order.
    #[inline]
    pub const fn iter(&self) -> FieldIter<'_, B> {
        FieldIter { index: 0, field: Field::Reach(self) }
    }
}

impl<B: Board> FieldIter<'_, B> {
    /// The next entry; the const twin of [`Iterator::next`].
    #[inline]
    pub const fn next(&mut self) -> Option<(Tile<B>, u32)> {
        loop {
            let mut tile: Tile<B> = some!(Tile::from_index(self.index));
            let value: Option<u32> = match self.field {
                Field::Steps(field) => field.at(tile),
                Field::Costs(field) => field.at(tile),
                // A reach is often a small part of its board, so the rest is passed a word at a time.
                Field::Reach(reach) => {
                    tile =
                        some!(Tile::at_bit(some!(first_bit_from(reach.tiles.words(), tile.bit()))));
                    reach.at(tile)
                }
            };
            self.index = tile.index() + 1;
            if let Some(value) = value {
                return Some((tile, value));
            }
        }
    }
}

forward_iterator!(impl[B: Board] FieldIter<'_, B> => (Tile<B>, u32), |this| (0, Some(B::LEN - this.index)));

macro_rules! into_iterator {
    ($($field:ident)*) => {$(
        impl<'a, B: Board> IntoIterator for &'a $field<B> {
            type Item = (Tile<B>, u32);
            type IntoIter = FieldIter<'a, B>;

            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }
    )*};
}

into_iterator!(DistanceField CostField Reach);
