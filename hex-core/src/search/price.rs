//! What steps cost: in a map, or by a rule.

use crate::board::{Board, Tile};
use crate::coord::{DirectionSet, HexDirection};
use crate::map::HexMap;
use crate::support::array::Array;
use crate::support::invariant::surely;
use crate::support::same::Same;

/// What a cost map holds for each tile. Only these three types are prices:
///
/// - a `u16` is what it costs to enter the tile, from any side;
/// - an `[Option<u16>; 6]` is what it costs to leave the tile in each direction, in the order of
///   [`HexDirection::ALL`]. `None` forbids the step, in that direction only;
/// - a [`OneWay`] is what it costs to enter the tile, with the directions that it can be left in.
///
/// ```
/// use hex_core::{HexDirection, HexMap, HexSet, Price, Terrain, board, dir, table, tile};
///
/// board!(River = rhombus(4, 1));
/// fn both_ways(costs: &HexMap<River, impl Price>) -> [Option<u32>; 2] {
///     let (river, ends) = (Terrain::new(&HexSet::ALL), [tile!(River, 0, 0), tile!(River, 3, 0)]);
///     [0, 1].map(|end| Some(river.cheapest_path(ends[end], ends[1 - end], costs)?.1))
/// }
///
/// const RAPIDS: HexMap<River, [Option<u16>; 6]> =
///     HexMap::filled(table!(from HexDirection::ALL, |way| if way.equals(dir!(E)) { Some(1) } else { None }));
/// assert_eq!(both_ways(&HexMap::filled(2)), [Some(6), Some(6)]);
/// assert_eq!(both_ways(&RAPIDS), [Some(3), None]);
/// ```
#[diagnostic::on_unimplemented(
    message = "a cost map holds `u16`, `OneWay` or `[Option<u16>; 6]`, not `{Self}`",
    label = "use `u16` for the cost of entering a tile, `OneWay` to limit its exits too, or `[Option<u16>; 6]` for each step out of it"
)]
pub trait Price: Sealed {}

impl Price for u16 {}
impl Price for [Option<u16>; 6] {}
impl Price for OneWay {}

/// A [`Price`] in two bytes: its tile costs `cost` to enter, and can be left only by `exits`.
///
/// ```
/// use hex_core::{DirectionSet, HexSet, OneWay, board, dir, hex_map, tile};
///
/// board!(Aisle = rhombus(4, 1));
/// const ANY: OneWay = OneWay { cost: 1, exits: DirectionSet::ALL };
/// const EAST: OneWay = OneWay { cost: 2, exits: DirectionSet::EMPTY.with(dir!(E)) };
/// let aisle = hex_map!(Aisle, ".>>.", { '.' => ANY, '>' => EAST });
///
/// let (west, east) = (tile!(Aisle, 0, 0), tile!(Aisle, 3, 0));
/// assert_eq!(HexSet::ALL.cheapest_path(west, east, &aisle).unwrap().1, 5);
/// assert_eq!(HexSet::ALL.cheapest_path(east, west, &aisle), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct OneWay {
    /// What it costs to enter the tile, from any side.
    pub cost: u8,
    /// The directions in which a step may leave it, also where it is the start.
    pub exits: DirectionSet,
}

/// Other crates cannot name this, so they cannot add a price.
pub trait Sealed: Copy {
    const KIND: Kind<Self>;
    /// Whether a tile costs the same to enter from every side.
    const IS_BY_TILE: bool = !matches!(Self::KIND, Kind::Steps(_));
    /// An empty array if `IS_BY_TILE`, and otherwise `A`.
    type UnlessByTile<A: Array<u16>>: Array<u16>;
}

/// Which price a `P` is.
#[derive(Clone, Copy, Debug)]
pub enum Kind<P> {
    Tiles(Same<P, u16>),
    Steps(Same<P, [Option<u16>; 6]>),
    OneWay(Same<P, OneWay>),
}

impl Sealed for OneWay {
    const KIND: Kind<Self> = Kind::OneWay(Same::PROOF);
    type UnlessByTile<A: Array<u16>> = [u16; 0];
}

impl Sealed for u16 {
    const KIND: Kind<Self> = Kind::Tiles(Same::PROOF);
    type UnlessByTile<A: Array<u16>> = [u16; 0];
}

impl Sealed for [Option<u16>; 6] {
    const KIND: Kind<Self> = Kind::Steps(Same::PROOF);
    type UnlessByTile<A: Array<u16>> = A;
}

/// A step that a rule is asked to price, by [`Terrain::cheapest_path_by`](crate::Terrain::cheapest_path_by)
/// or [`Terrain::reach_by`](crate::Terrain::reach_by).
///
/// ```
/// use hex_core::{HexSet, Step, Terrain, board, tile};
///
/// board!(Lane = rhombus(9, 1));
/// // A runner tires once 3 has been spent.
/// let effort = |step: Step<Lane>| Some(if step.spent < 3 { 1 } else { 2 });
/// let reach = Terrain::new(&HexSet::ALL).reach_by(tile!(Lane, 0, 0), 7, effort);
/// assert_eq!(reach.tiles().last(), Some(tile!(Lane, 5, 0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step<B: Board> {
    /// The tile that the step leaves.
    pub from: Tile<B>,
    /// The tile that the step enters.
    pub to: Tile<B>,
    /// The way that the step goes.
    pub direction: HexDirection,
    /// The cost of the cheapest way to `from`.
    pub spent: u32,
}

/// A cost map of any kind, in which tiles go by their indices.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Prices<'a> {
    Tiles(&'a [u16]),
    Steps(&'a [[Option<u16>; 6]]),
    OneWay(&'a [OneWay]),
}

impl<'a> Prices<'a> {
    #[inline]
    pub(crate) const fn of<B: Board, P: Price>(costs: &'a HexMap<B, P>) -> Self {
        match P::KIND {
            Kind::Tiles(same) => Self::Tiles(same.cast(costs.as_slice())),
            Kind::Steps(same) => Self::Steps(same.cast(costs.as_slice())),
            Kind::OneWay(same) => Self::OneWay(same.cast(costs.as_slice())),
        }
    }

    /// The price of a step, or `None` if it is forbidden.
    #[inline]
    pub(crate) const fn step(self, from: usize, direction: HexDirection, to: usize) -> Option<u16> {
        match self {
            Self::Tiles(tiles) if surely!(to < tiles.len()) => Some(tiles[to]),
            Self::Steps(steps) if surely!(from < steps.len()) => steps[from][direction as usize],
            Self::OneWay(_) if self.may_leave(from, direction) => Some(self.entry(to)),
            _ => None,
        }
    }

    /// The least of the prices that the map holds for a tile.
    #[inline]
    pub(crate) const fn least_at(self, tile: usize) -> u16 {
        let Self::Steps(steps) = self else { return self.entry(tile) };
        let (mut least, mut way): (u16, usize) = (u16::MAX, 0);
        while way < 6 && surely!(tile < steps.len()) {
            match steps[tile][way] {
                Some(price) if price < least => least = price,
                _ => {}
            }
            way += 1;
        }
        least
    }

    /// What it costs to enter a tile, apart from any price of the step's own.
    #[inline]
    pub(crate) const fn entry(self, tile: usize) -> u16 {
        match self {
            Self::Tiles(tiles) if surely!(tile < tiles.len()) => tiles[tile],
            Self::OneWay(tiles) if surely!(tile < tiles.len()) => tiles[tile].cost as u16,
            _ => 0,
        }
    }

    /// Whether a tile may be left in `direction`, apart from any price of the step's own.
    #[inline]
    pub(crate) const fn may_leave(self, tile: usize, direction: HexDirection) -> bool {
        match self {
            Self::OneWay(tiles) if surely!(tile < tiles.len()) => {
                tiles[tile].exits.contains(direction)
            }
            _ => true,
        }
    }
}
