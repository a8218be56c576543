use std::cell::RefCell;
use std::collections::HashSet;
use std::iter::successors;

use fastrand::Rng;
use hex_core::{HexMap, HexSet, Terrain, Tile, board, dir, hex_set, route, tile};
use hex_tests::search::{Costs, Ground, Toll, Ways, cheapest, totals};
use hex_tests::support::Small;

use crate::levels::{any_tile, on_every_terrain, some_tiles};
use crate::priced_subject::Priced;
use crate::repairs::{cost_of, follow};

/// A map of each kind, and whether every step in it costs something.
pub fn random_costs(ground: &Ground, rng: &mut Rng) -> [(Costs, bool); 3] {
    [0, 1, 2].map(|kind| {
        let ranges =
            [0..=2, 1..=1, 1..=2, 1..=9, 20..=40, 1..=1000, 0..=u16::MAX, 65_533..=u16::MAX];
        let (prices, tiles) = (&ranges[rng.usize(..ranges.len())], 0..ground.open.len());
        let mut price = || (rng.u16(prices.clone()), [(); 6].map(|()| rng.u8(..8) > 0));
        let costs = match kind {
            0 => Costs::Tiles(tiles.map(|_| price().0).collect()),
            1 => Costs::Steps(
                tiles.map(|_| price().1.map(|is_allowed| is_allowed.then(|| price().0))).collect(),
            ),
            _ => Costs::OneWay(
                tiles.map(|_| price()).map(|(cost, exits)| (cost.min(255) as u8, exits)).collect(),
            ),
        };
        (costs, !prices.contains(&0))
    })
}

/// Checks that a path is the model's or, where ties are not promised, that it is as cheap.
struct Judge<'a> {
    ground: &'a Ground,
    from: usize,
    toll: Toll<'a>,
    ways: Ways,
    ties_count: bool,
}

impl Judge<'_> {
    fn check(&self, to: usize, budget: u64, found: &Priced) {
        let cost = self.ways[to].map(|way| way.0).filter(|&cost| cost <= budget);
        assert_eq!(found.as_ref().map(|found| found.1), cost);
        let Some((path, cost)) = found else { return };
        let (mut tile, mut paid) = (self.from, 0);
        for &(way, next) in path {
            let (entered, price) = self.ground.priced(tile, way, self.toll).unwrap();
            assert_eq!(entered, next);
            assert!(!self.ties_count || self.ways[next].unwrap().1 == Some((tile, way)));
            (tile, paid) = (next, paid + price);
        }
        assert_eq!((tile, paid), (to, *cost));
    }
}

#[test]
fn cheapest_paths_match_the_model_at_every_tie() {
    on_every_terrain(|subject, ground, rng| {
        for (costs, ties_count) in random_costs(ground, rng) {
            let (from, toll) = (any_tile(ground, rng), &|a, way, b| costs.price(a, way, b));
            let judge = Judge { ground, from, toll, ways: ground.ways(&[from], toll), ties_count };
            let rule = &|a, way, b, spent| {
                assert_eq!((ground.enter(a, way), judge.ways[a].unwrap().0), (Some(b), spent));
                costs.price(a, way, b)
            };
            let dearest = (0..judge.ways.len()).max_by_key(|&tile| judge.ways[tile]).unwrap();
            let everywhere = subject.reach(from, u32::MAX.into(), &costs);
            for to in [from, dearest, any_tile(ground, rng)] {
                let found = subject.cheapest_path(from, to, &costs);
                judge.check(to, u64::MAX, &found);
                assert_eq!(everywhere[to], found);
                judge.check(to, u64::MAX, &subject.cheapest_path_by(from, to, rule));
                let (answer, steps) = subject.sliced_cheapest(from, to, &costs);
                assert_eq!(answer, found.map(|(_, cost)| cost));
                let way = follow(ground, from, &|tile| steps[tile]);
                assert_eq!(cost_of(&way, from, to, &costs), answer);
            }
            let targets = some_tiles(ground, [0, 3, 30][rng.usize(..3)], rng);
            let reached = targets.iter().filter_map(|&to| Some((judge.ways[to]?.0, to)));
            let nearest = reached.min().and_then(|(_, to)| everywhere[to].clone());
            assert_eq!(subject.cheapest_nearest(from, &targets, &costs), nearest);

            let budget = judge.ways[any_tile(ground, rng)].map_or(7, |way| way.0);
            for reach in [subject.reach(from, budget, &costs), subject.reach_by(from, budget, rule)]
            {
                reach.iter().enumerate().for_each(|(to, found)| judge.check(to, budget, found));
            }
        }
    });
}

#[test]
fn cost_fields_and_flows_match_the_model() {
    on_every_terrain(|subject, ground, rng| {
        for (costs, ties_count) in random_costs(ground, rng) {
            let ends =
                if rng.bool() { vec![any_tile(ground, rng)] } else { some_tiles(ground, 4, rng) };
            let field = totals(&ground.ways(&ends, &|a, way, b| costs.price(a, way, b)));
            assert_eq!(subject.cost_field(&ends, &costs), field);

            let backward = &|a, way, b| costs.price(b, (way + 3) % 6, a);
            let (left, flow) =
                (totals(&ground.ways(&ends, backward)), subject.cheapest_flow(&ends, &costs));
            assert_eq!(subject.cost_field_to(&ends, &costs), left);
            let mut arrives: Vec<_> = (0..flow.len()).map(|tile| ends.contains(&tile)).collect();
            for (tile, &step) in flow.iter().enumerate() {
                assert_eq!(step.is_some(), left[tile].is_some() && !ends.contains(&tile));
                let Some(step) = step else { continue };
                let by = |way: usize| {
                    let next = ground.beyond[tile][way]?;
                    Some(left[next]? + u64::from(costs.price(tile, way, next)?))
                };
                assert_eq!(by(step), left[tile]);
                assert!(!ties_count || (0..step).all(|way| by(way) != left[tile]));
                let onward = |&at: &usize| ground.beyond[at][flow[at]?];
                assert!(successors(Some(tile), onward).take(flow.len()).any(|at| arrives[at]));
                arrives[tile] = true;
            }
        }
    });
}

/// Each tile has a gate that opens every fourth tick, so the model searches tiles and times.
#[test]
fn a_rule_may_price_by_what_was_spent() {
    on_every_terrain(|subject, ground, rng| {
        let (from, tiles) = (any_tile(ground, rng), ground.open.len());
        let wait = |to: usize, spent: u64| 1 + (to as u64 + 4 - spent % 4) % 4;
        let timed = totals(&cheapest(4 * tiles, &[(4 * from, 0)], &|node| {
            let step = |next| {
                let price = wait(next, node as u64);
                (4 * next + (node + price as usize) % 4, price)
            };
            (0..6).map(|way| ground.enter(node / 4, way).map(step)).collect()
        }));
        let asked = RefCell::new(HashSet::new());
        let reach = subject.reach_by(from, u32::MAX.into(), &|a, way, b, spent| {
            assert!(asked.borrow_mut().insert((a, way)));
            Some(wait(b, spent) as u16)
        });
        let soonest = timed.chunks(4).map(|times| times.iter().flatten().min().copied());
        assert!(reach.iter().map(|found| Some(found.as_ref()?.1)).eq(soonest));

        // A rule with no order to it still reaches every tile.
        let dice = RefCell::new(rng.fork());
        let wild =
            subject.reach_by(from, u32::MAX.into(), &|_, _, _, _| Some(dice.borrow_mut().u16(..)));
        assert!(wild.iter().map(Option::is_some).eq(reach.iter().map(Option::is_some)));
    });
}

#[test]
fn a_climb_is_paid_once_along_a_ridge() {
    board!(Hills = hexagon(2));
    let height = |tile: Tile<Hills>| if tile.hex().r == 0 { 2u16 } else { 0 };
    let (path, cost) = Terrain::new(&HexSet::ALL)
        .cheapest_path_by(tile!(Hills, -2, 0), tile!(Hills, 2, 0), |step| {
            Some(1 + 2 * height(step.to).saturating_sub(height(step.from)))
        })
        .unwrap();
    assert_eq!((path.directions(), cost), (&route!(E * 4)[..], 4));
}

#[test]
fn a_drop_is_taken_one_way_only() {
    board!(Cliff = rhombus(3, 1));
    let (top, foot) = (tile!(Cliff, 0, 0), tile!(Cliff, 2, 0));
    let mut costs = HexMap::filled([Some(1); 6]);
    costs[foot][dir!(W).index()] = None;
    assert_eq!(HexSet::ALL.cheapest_path(top, foot, &costs).map(|found| found.1), Some(2));
    assert_eq!(HexSet::ALL.cheapest_path(foot, top, &costs), None);
    let reach = Terrain::new(&HexSet::ALL).reach(top, 1, &costs);
    assert_eq!(format!("{reach:?}"), "{Tile(0, 0): 0, Tile(1, 0): 1}");
}

#[test]
fn equally_cheap_paths_go_by_reading_order() {
    let (open, costs) = (!hex_set!(Small, "..\n.#.\n.."), HexMap::filled(1));
    let (west, east) = (tile!(Small, -1, 0), tile!(Small, 1, 0));
    let (path, _) = open.cheapest_path(east, west, &costs).unwrap();
    assert_eq!(format!("{path:?}"), "Path(Tile(1, 0), [NW, W, SW])");
    assert_eq!(Some(path), open.path(east, west));
    assert_ne!(Some(path), open.path(west, east));
    let hasher = std::hash::RandomState::new();
    let hash = |path| std::hash::BuildHasher::hash_one(&hasher, path);
    assert!(
        hash(Some(path)) == hash(open.path(east, west))
            && hash(Some(path)) != hash(open.path(west, east))
    );
    assert_ne!(Some(path), HexSet::ALL.path(east, west));
}

#[test]
fn fields_list_every_tile() {
    hex_core::board!(Lane = rhombus(3, 1));
    let (open, start) = (hex_set!(Lane, "##."), tile!(Lane, 0, 0).into());
    let fields = (open.distances(start), Terrain::new(&open).cost_field(start, &HexMap::filled(1)));
    let listed = "{Tile(0, 0): Some(0), Tile(1, 0): Some(1), Tile(2, 0): None}";
    assert_eq!(format!("{fields:?}"), format!("({listed}, {listed})"));
}
