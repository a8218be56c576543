//! Eight robots in a warehouse of 32 by 32, which plan one after another as the manual's recipe does.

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

/// The cost to the goal of `robot`. It keeps off the starts and goals of the others, so that nobody
/// has to wait long for a goal to stay free, which would take much more room.
pub fn cost_to_goal(errands: &[[Tile<Floor32>; 2]; ROBOTS], robot: usize) -> CostField<Floor32> {
    let docks: HexSet<Floor32> = errands.iter().flatten().copied().collect();
    let [start, goal] = errands[robot];
    Terrain::new(&(OPEN - docks).with(start)).cost_field_to(goal.into(), &AISLES)
}

/// One robot's search for a route among those of the others.
pub struct Errand<'a> {
    routes: &'a [Route; ROBOTS],
    robot: usize,
    goal: Tile<Floor32>,
    left: &'a CostField<Floor32>,
}

impl<'a> Errand<'a> {
    /// `left` is the cost to `goal`, which must be open. The robot enters only tiles that have one.
    pub fn new(
        routes: &'a [Route; ROBOTS],
        robot: usize,
        goal: Tile<Floor32>,
        left: &'a CostField<Floor32>,
    ) -> Self {
        Self { routes, robot, goal, left }
    }

    pub fn start(&self) -> Spot<Floor32> {
        Spot::new(self.routes[self.robot][0])
    }

    fn any_other(&self, test: impl Fn(&Route) -> bool) -> bool {
        self.routes[..self.robot].iter().any(&test)
            || self.routes[self.robot + 1..].iter().any(&test)
    }

    /// Whether the robot is on its goal at `here`, whose state is the tick, and may stay.
    pub fn is_done(&self, here: Spot<Floor32>) -> bool {
        here.tile == self.goal
            && !self.any_other(|other| other[here.state.into()..].contains(&self.goal))
    }

    /// Where the robot may be a tick after `here`, with the price and the cost that is left.
    pub fn moves(&self, here: Spot<Floor32>) -> impl Iterator<Item = (Spot<Floor32>, u16, u32)> {
        let now: usize = here.state.into();
        let steps = AISLES[here.tile].exits.iter().filter_map(move |way| here.tile.neighbor(way));
        [here.tile].into_iter().chain(steps).filter_map(move |tile| {
            let left: u32 = self.left.at(tile).filter(|_| now + 1 < TICKS)?;
            let meets = |other: &Route| {
                other[now + 1] == tile || other[now + 1] == here.tile && other[now] == tile
            };
            let price: u16 = if tile == here.tile { 1 } else { AISLES[tile].cost.into() };
            (!self.any_other(meets)).then_some((
                Spot { tile, state: here.state + 1, ..here },
                price,
                left,
            ))
        })
    }

    /// A route that meets no other, and its cost.
    pub fn plan<const ROOM: usize>(
        &self,
        search: &mut StateSearch<Floor32, ROOM>,
    ) -> Result<Option<(Route, u32)>, OutOfRoom> {
        if self.any_other(|other| other[0] == self.start().tile || other[TICKS - 1] == self.goal) {
            return Ok(None);
        }
        search.start(self.start());
        while let Some((here, spent)) = search.settle()? {
            if self.is_done(here) {
                let mut route: Route = [self.goal; TICKS];
                for (spot, _) in search.way_to(here).into_iter().flatten() {
                    route[usize::from(spot.state)] = spot.tile;
                }
                return Ok(Some((route, spent)));
            }
            self.moves(here).for_each(|(next, price, left)| search.offer_toward(next, price, left));
        }
        Ok(None)
    }
}
