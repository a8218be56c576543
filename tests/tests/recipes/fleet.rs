//! Robots that share a floor.

use hex_core::HexDirection;
use hex_tests::search::Ground;
use hex_tests::support::random_tile;

use crate::levels::on_levels;

a_fleet!();

/// What one robot may do, given the routes of the others.
struct Rules<'a> {
    ground: &'a Ground,
    aisles: &'a [OneWay],
    start: usize,
    others: Vec<[usize; TICKS]>,
}

impl Rules<'_> {
    fn is_safe(&self, tick: usize, from: usize, to: usize) -> bool {
        self.others.iter().all(|other| {
            other[tick] != from
                && other[tick + 1] != to
                && (other[tick], other[tick + 1]) != (to, from)
        })
    }

    /// The price of a tick that leads from one tile to another, unless that is a jump or a collision.
    fn price(&self, tick: usize, from: usize, to: usize) -> Option<u32> {
        let price = if from == to {
            1
        } else {
            let way = self.ground.beyond[from].iter().position(|&next| next == Some(to))?;
            let is_open = self.ground.open[to] || to == self.start;
            (is_open && self.aisles[from].exits.contains(HexDirection::ALL[way]))
                .then_some(self.aisles[to].cost)?
        };
        self.is_safe(tick, from, to).then_some(price.into())
    }

    /// The least cost of being on `goal` for good, worked out for every tile at every tick.
    fn least_cost(&self, goal: usize) -> Option<u32> {
        let mut costs: Vec<_> =
            (0..Floor::LEN).map(|tile| (tile == self.start).then_some(0)).collect();
        let mut arrivals = Vec::new();
        for tick in 0..TICKS - 1 {
            if (tick..TICKS - 1).all(|later| self.is_safe(later, goal, goal)) {
                arrivals.push(costs[goal]);
            }
            let cost_of = |to: usize| {
                let sources = self.ground.beyond[to].into_iter().flatten().chain([to]);
                sources.filter_map(|from| Some(costs[from]? + self.price(tick, from, to)?)).min()
            };
            costs = (0..Floor::LEN).map(cost_of).collect();
        }
        arrivals.into_iter().chain([costs[goal]]).flatten().min()
    }
}

#[test]
fn a_fleet_never_collides_or_jumps_and_finds_a_route_wherever_one_is_safe() {
    let (mut found, mut refused) = (0, 0);
    on_levels::<Floor>(150, |level, rng| {
        let prices = [1..=1, 2..=2, 1..=5, 0..=1, 0..=255][rng.usize(..5)].clone();
        let aisles = HexMap::from_fn(|_| {
            let exits = HexDirection::ALL.into_iter().filter(|_| rng.u8(..8) > 0).collect();
            OneWay { cost: rng.u8(prices.clone()), exits }
        });
        let mut routes: Vec<Route> =
            (0..rng.usize(1..9)).map(|_| [random_tile(rng); TICKS]).collect();
        // In the second round, robots change their goals among routes that are all planned.
        for robot in (0..routes.len()).chain(0..routes.len()) {
            let (before, other) = (routes.clone(), routes[rng.usize(..routes.len())]);
            let goal = if rng.u8(..3) == 0 {
                other[rng.usize(..TICKS) / rng.usize(1..9)]
            } else {
                random_tile(rng)
            };
            let mut others: Vec<_> = routes.iter().map(|route| route.map(Tile::index)).collect();
            let start = others.remove(robot)[0];
            let rules = Rules { ground: &level.ground, aisles: aisles.as_slice(), start, others };

            let cost = schedule(level.open, &aisles, &mut routes, robot, goal).unwrap();
            assert_eq!(cost, rules.least_cost(goal.index()));
            assert!(
                (0..routes.len())
                    .all(|one| routes[one] == before[one] || one == robot && cost.is_some())
            );
            let Some(cost) = cost else {
                refused += 1;
                continue;
            };
            let route = routes[robot].map(Tile::index);
            assert_eq!([route[0], route[TICKS - 1]], [start, goal.index()]);
            let prices: Vec<_> = (0..TICKS - 1)
                .map(|tick| rules.price(tick, route[tick], route[tick + 1]).unwrap())
                .collect();
            let arrival =
                route.iter().rposition(|&tile| tile != goal.index()).map_or(0, |tick| tick + 1);
            assert_eq!(prices[..arrival].iter().sum::<u32>(), cost);
            found += 1;
        }
    });
    assert!(found > 300 && refused > 300, "{found} and {refused} are too few to test both");
}

#[test]
fn a_goal_is_taken_only_once_it_stays_free() {
    let aisles = HexMap::filled(OneWay { cost: 1, exits: DirectionSet::ALL });
    let (west, middle, near) = (tile!(Floor, -3, 0), tile!(Floor, 0, 0), tile!(Floor, 0, 1));
    let mut routes = [[west; TICKS], [near; TICKS]];
    let mut send = |robot, goal| schedule(HexSet::ALL, &aisles, &mut routes, robot, goal).unwrap();
    assert_eq!([send(0, near), send(0, middle), send(1, middle)], [None, Some(3), None]);
    assert_eq!(
        [send(0, tile!(Floor, 3, 0)), send(1, middle), send(1, west)],
        [Some(6), Some(4), Some(4)]
    );
}
