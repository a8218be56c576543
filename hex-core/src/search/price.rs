//! What steps cost: in a map, or by a rule.

use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::support::one_or_six::{Numbers, OneOrSix};

/// What a cost map holds for each tile. Only these two types are prices:
///
/// - a `u16` is what it costs to enter the tile, from any side;
/// - an `[Option<u16>; 6]` is what it costs to leave the tile in each direction, in the order of
///   [`HexDirection::ALL`]. `None` forbids the step, in that direction only.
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
    message = "a cost map holds `u16` or `[Option<u16>; 6]`, not `{Self}`",
    label = "use `u16` for the cost of entering a tile, or `[Option<u16>; 6]` for each step out of it"
)]
pub trait Price: OneOrSix {}

impl Price for u16 {}
impl Price for [Option<u16>; 6] {}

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

/// The price of the step in `direction` between the tiles with these indices.
#[inline(always)]
pub(crate) const fn price(
    prices: Numbers<'_>,
    from: usize,
    direction: HexDirection,
    to: usize,
) -> Option<u16> {
    match prices {
        Numbers::One(tiles) if to < tiles.len() => Some(tiles[to]),
        Numbers::Six(steps) if from < steps.len() => steps[from][direction as usize],
        _ => None,
    }
}
