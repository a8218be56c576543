//! Eight robots in a warehouse of 32 by 32, which plan one after another round each other's routes.

use hex_core::{CostField, DirectionSet, HexMap, HexSet, OneWay, OutOfRoom, Spot, StateSearch};
use hex_core::{Terrain, Tile, dir, table};
use oorandom::Rand32;

use crate::Floor32;

pub const ROBOTS: usize = 8;
pub const TICKS: usize = 80;

/// Where a robot is at each tick. It stays at the end.
pub type Route = [Tile<Floor32>; TICKS];

/// Between two halls, every other row is a shelf with a gap in its middle.
pub const OPEN: HexSet<Floor32> = HexSet::from_map(&table!(Floor32, |tile| {
    (tile.index() / 32).is_multiple_of(2) || matches!(tile.index() % 32, 0..3 | 15..17 | 29..)
}));

/// The aisles between the shelves run east and west by turns.
pub static AISLES: HexMap<Floor32, OneWay> = table!(Floor32, |tile| {
    let exits = match (tile.index() / 32 % 4, tile.index() % 32) {
        (0, 3..15 | 17..29) => DirectionSet::EMPTY.with(dir!(E)),
        (2, 3..15 | 17..29) => DirectionSet::EMPTY.with(dir!(W)),
        _ => DirectionSet::ALL,
    };
    OneWay { cost: 1, exits }
});

/// The starts and the goals, which are sixteen tiles in the halls. Each robot crosses to the other hall.
pub fn errands(dice: &mut Rand32) -> [[Tile<Floor32>; 2]; ROBOTS] {
    let mut taken: HexSet<Floor32> = HexSet::EMPTY;
    core::array::from_fn(|robot| {
        [robot % 2, 1 - robot % 2].map(|hall| {
            loop {
                let tile =
                    Tile::from_index(32 * dice.rand_range(0..32) as usize + 31 * hall).unwrap();
                if taken.insert(tile) {
                    break tile;
                }
            }
        })
    })
}

/// The cost to the goal of `robot`, which keeps off the starts and goals of the others.
pub fn cost_to_goal(errands: &[[Tile<Floor32>; 2]; ROBOTS], robot: usize) -> CostField<Floor32> {
    let docks: HexSet<Floor32> = errands.iter().flatten().copied().collect();
    let [start, goal] = errands[robot];
    Terrain::new(&(OPEN - docks).with(start)).cost_field_to(goal.into(), &AISLES)
}

/// Where a robot may be a tick after `here`, whose state is its tick, and what is `left` from there.
pub fn moves<'a>(
    others: &'a [Route],
    left: &'a CostField<Floor32>,
    here: Spot<Floor32>,
) -> impl Iterator<Item = (Spot<Floor32>, u32)> + 'a {
    let tick: usize = here.state.into();
    let steps = AISLES[here.tile].exits.iter().filter_map(move |way| here.tile.neighbor(way));
    [here.tile].into_iter().chain(steps).filter_map(move |tile| {
        let left: u32 = left.at(tile).filter(|_| tick + 1 < TICKS)?;
        let meets = |route: &Route| {
            route[tick + 1] == tile || route[tick] == tile && route[tick + 1] == here.tile
        };
        (!others.iter().any(meets)).then_some((Spot { tile, state: here.state + 1, ..here }, left))
    })
}

/// A route that meets none of the `others`, and the tick at which it arrives.
pub fn plan<const ROOM: usize>(
    search: &mut StateSearch<Floor32, ROOM>,
    others: &[Route],
    left: &CostField<Floor32>,
    [start, goal]: [Tile<Floor32>; 2],
) -> Result<Option<(Route, u32)>, OutOfRoom> {
    search.start(Spot::new(start));
    while let Some((here, arrival)) = search.settle()? {
        if here.tile == goal {
            let mut route: Route = [goal; TICKS];
            for (spot, tick) in search.way_to(here).into_iter().flatten() {
                route[tick as usize] = spot.tile;
            }
            return Ok(Some((route, arrival)));
        }
        moves(others, left, here).for_each(|(next, left)| search.offer_toward(next, 1, left));
    }
    Ok(None)
}
