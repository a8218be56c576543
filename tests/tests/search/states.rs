//! `StateSearch`, on seeded graphs whose nodes are scattered over the spots of a board.

use std::collections::HashMap;

use fastrand::Rng;
use hex_core::{Board, HexDirection, Spot, StateSearch, Tile, tile};
use hex_tests::search::{cheapest, totals};
use hex_tests::support::{Arena, Dot, drain, random_tile};

const NODES: usize = 60;

struct Graph {
    spots: Vec<Spot<Arena>>,
    nodes: HashMap<Spot<Arena>, usize>,
    /// For each node, where each move leads and its price.
    moves: Vec<Vec<(usize, u16)>>,
}

impl Graph {
    fn new(rng: &mut Rng) -> Self {
        let (mut spots, mut nodes) = (Vec::new(), HashMap::new());
        // Spots that differ in one field alone must be told apart.
        let (home, varies) = (Spot::new(random_tile(rng)), rng.usize(..3));
        while spots.len() < NODES {
            let facing = HexDirection::ALL[rng.usize(..6)];
            let spot = match varies {
                0 => Spot { tile: random_tile(rng), ..home },
                1 => Spot { facing, state: rng.u16(..12) * 5957, ..home },
                _ => Spot { tile: random_tile(rng), facing, state: rng.u16(..) },
            };
            if *nodes.entry(spot).or_insert(spots.len()) == spots.len() {
                spots.push(spot);
            }
        }
        let ranges =
            [0..=0, 0..=2, 1..=1, 1..=9, 20..=40, 1..=1000, 0..=u16::MAX, 65_533..=u16::MAX];
        let (prices, reach) = (&ranges[rng.usize(..ranges.len())], [4, NODES][rng.usize(..2)]);
        let mut moves_from = |node| {
            let count = rng.usize(1..6);
            (0..count)
                .map(|_| ((node + NODES - 1 + rng.usize(..reach)) % NODES, rng.u16(prices.clone())))
                .collect()
        };
        Self { spots, nodes, moves: (0..NODES).map(&mut moves_from).collect() }
    }

    /// The cost of each node, where each move is weighed by `weigh`.
    fn costs(&self, from: usize, weigh: fn(u16) -> Option<u64>) -> Vec<Option<u64>> {
        let exits = |node: usize| {
            self.moves[node].iter().map(|&(to, price)| Some((to, weigh(price)?))).collect()
        };
        totals(&cheapest(NODES, &[(from, 0)], &exits))
    }

    fn costs_to(&self, goal: usize) -> Vec<Option<u64>> {
        let entries = |node| {
            let moves =
                (0..NODES).flat_map(|from| self.moves[from].iter().map(move |step| (from, step)));
            moves.map(|(from, &(to, price))| (to == node).then_some((from, price.into()))).collect()
        };
        totals(&cheapest(NODES, &[(goal, 0)], &entries))
    }

    /// The nodes of the way to a settled one and its cost, once each move is known to be real.
    fn way<const ROOM: usize>(
        &self,
        search: &StateSearch<Arena, ROOM>,
        node: usize,
    ) -> (Vec<usize>, u32) {
        let way = drain(search.way_to(self.spots[node]).unwrap());
        let nodes: Vec<_> = way.iter().map(|(spot, _)| self.nodes[spot]).collect();
        assert_eq!((nodes[0], way[0].1, nodes[way.len() - 1]), (0, 0, node));
        for at in 1..way.len() {
            let price = u16::try_from(way[at].1 - way[at - 1].1).unwrap();
            assert!(self.moves[nodes[at - 1]].contains(&(nodes[at], price)));
        }
        (nodes, way[way.len() - 1].1)
    }

    /// Searches from node 0 until `goal` settles, and gives each node that settled with its cost.
    fn search<const ROOM: usize>(
        &self,
        search: &mut StateSearch<Arena, ROOM>,
        goal: Option<usize>,
        estimate: &mut dyn FnMut(usize) -> u32,
    ) -> Option<Vec<(usize, u32)>> {
        let mut settled = Vec::new();
        search.start(self.spots[0]);
        while let Some((here, spent)) = search.settle().ok()? {
            let node = self.nodes[&here];
            settled.push((node, spent));
            assert_eq!(self.way(search, node).1, spent);
            let earlier = settled[settled.len() / 2].0;
            assert_eq!(Some(self.way(search, earlier).1.into()), last_costs(&settled)[earlier]);
            assert!(
                settled.len() <= NODES * NODES,
                "each settles again once at most for each fresh one"
            );
            if goal == Some(node) {
                break;
            }
            for &(to, price) in &self.moves[node] {
                search.offer_toward(self.spots[to], price, estimate(to));
            }
        }
        Some(settled)
    }
}

fn last_costs(settled: &[(usize, u32)]) -> Vec<Option<u64>> {
    let mut costs = vec![None; NODES];
    for &(node, cost) in settled {
        costs[node] = Some(cost.into());
    }
    costs
}

/// Each check leaves the search as it is, so the next must find no trace of it.
fn on_graphs(count: usize, check: fn(&Graph, &mut StateSearch<Arena, NODES>, &mut Rng)) {
    let (rng, search) = (&mut Rng::with_seed(24), &mut StateSearch::new());
    (0..count).for_each(|_| check(&Graph::new(rng), search, rng));
}

#[test]
fn without_estimates_each_spot_settles_once_in_order_of_cost() {
    on_graphs(100, |graph, search, _| {
        let (settled, costs) = (
            graph.search(search, None, &mut |_| 0).unwrap(),
            graph.costs(0, |price| Some(price.into())),
        );
        assert!(settled.is_sorted_by_key(|entry| entry.1));
        assert_eq!(last_costs(&settled), costs);
        assert_eq!([settled.len(), search.len()], [costs.iter().flatten().count(); 2]);
        let free_steps = graph.costs(0, |price| (price == 0).then_some(1));
        for (node, spot) in graph.spots.iter().enumerate() {
            assert_eq!(search.way_to(*spot).is_some(), costs[node].is_some());
            assert!(
                free_steps[node]
                    .is_none_or(|steps| graph.way(search, node).0.len() as u64 == steps + 1)
            );
        }
    });
}

#[test]
fn with_estimates_that_are_never_too_high_the_first_goal_is_the_cheapest() {
    on_graphs(300, |graph, search, rng| {
        let (goal, kind) = (rng.usize(..NODES), rng.usize(..4));
        let left = graph.costs_to(goal);
        let mut estimate = |node: usize| match (left[node], kind) {
            (None, _) => u32::MAX >> rng.u32(..2),
            (Some(left), 0) => left as u32,
            (Some(left), 1) => left as u32 / 2,
            (Some(left), 2) => left as u32 * (node as u32 % 2),
            (Some(left), _) => rng.u32(..=left as u32),
        };
        let settled = graph.search(search, Some(goal), &mut estimate).unwrap();
        assert_eq!(last_costs(&settled)[goal], left[0]);
    });
}

#[test]
fn with_any_estimates_it_ends_with_every_least_cost() {
    let mut again = 0;
    let (rng, search) = (&mut Rng::with_seed(25), &mut StateSearch::<Arena, NODES>::new());
    for _ in 0..150 {
        let (graph, shift) = (Graph::new(rng), rng.u32(..32));
        let goal = rng.usize(..NODES);
        graph.search(search, Some(goal), &mut |_| rng.u32(..) >> shift).unwrap();
        let settled = graph.search(search, None, &mut |_| rng.u32(..) >> shift).unwrap();
        assert_eq!(last_costs(&settled), graph.costs(0, |price| Some(price.into())));
        again += settled.len() - search.len();
    }
    assert!(again > 1000, "too few spots settled again to test that");
}

#[test]
fn a_wait_at_a_gate_grows_when_the_way_to_it_gets_cheaper() {
    let [s, a, b, c, g] =
        [0, 1, 2, 3, 4].map(|state| Spot { state, ..Spot::new(tile!(Dot, 0, 0)) });
    let mut search = StateSearch::<Dot, 5>::new();
    search.start(s);
    while let Some((here, spent)) = search.settle().unwrap() {
        match here.state {
            0 => {
                search.offer(a, 5);
                search.offer_toward(b, 1, 15);
            }
            1 => search.offer(c, 10 - spent as u16),
            2 => search.offer(a, 1),
            3 => search.offer(g, 10),
            _ => break,
        }
    }
    assert!(search.way_to(g).unwrap().eq([(s, 0), (b, 1), (a, 2), (c, 10), (g, 20)]));
}

/// Each move waits for a gate that opens now and then. Every way is read after every spot's offers.
#[test]
fn where_prices_depend_on_the_time_every_way_costs_what_settle_said() {
    let (rng, search) = (&mut Rng::with_seed(26), &mut StateSearch::<Arena, NODES>::new());
    let mut again = 0;
    for _ in 0..40 {
        let (graph, shift) = (Graph::new(rng), rng.u32(10..32));
        let period = [3, 50, 2000, 32_000][rng.usize(..4)];
        let arrivals = |node: usize, spent: u32| {
            graph.moves[node].iter().map(move |&(to, price)| {
                (
                    to,
                    (spent + to as u32).next_multiple_of(period) - to as u32 + u32::from(price / 2),
                )
            })
        };
        let mut said = [None; NODES];
        search.start(graph.spots[0]);
        while let Some((here, spent)) = search.settle().unwrap() {
            again += usize::from(said[graph.nodes[&here]].replace(spent).is_some());
            for (to, arrival) in arrivals(graph.nodes[&here], spent) {
                let price = u16::try_from(arrival - spent).unwrap();
                search.offer_toward(graph.spots[to], price, rng.u32(..) >> shift);
            }
            for (&spot, said) in graph.spots.iter().zip(said) {
                let way = search.way_to(spot).into_iter().flatten();
                let way: Vec<_> = way.map(|(spot, cost)| (graph.nodes[&spot], cost)).collect();
                assert_eq!(way.last().map(|end| end.1), said);
                assert!(way.first().is_none_or(|&start| start == (0, 0)));
                assert!(
                    way.windows(2).all(|two| arrivals(two[0].0, two[0].1).any(|end| end == two[1]))
                );
            }
        }
        // With no move that ends sooner than `settle` said, those are the least costs.
        for (node, spent) in (0..NODES).filter_map(|node| Some((node, said[node]?))) {
            assert!(arrivals(node, spent).all(|(to, arrival)| said[to].unwrap() <= arrival));
        }
    }
    assert!(again > 200, "too few spots settled again to test that");
}

#[test]
fn too_little_room_is_an_error_and_never_another_answer() {
    fn check<const ROOM: usize>(
        graph: &Graph,
        goal: usize,
        expected: &[(usize, u32)],
        needed: usize,
    ) {
        let mut search = StateSearch::<Arena, ROOM>::new();
        let settled = graph.search(&mut search, Some(goal), &mut |_| 0);
        assert_eq!(settled.as_deref(), (needed <= ROOM).then_some(expected));
        assert_eq!(search.settle().is_err(), needed > ROOM);
        search.start(graph.spots[1]);
        assert_eq!(search.settle(), Ok(Some((graph.spots[1], 0))));
    }
    on_graphs(100, |graph, search, rng| {
        let goal = rng.usize(..NODES);
        let expected = graph.search(search, Some(goal), &mut |_| 0).unwrap();
        for check in [check::<1>, check::<7>, check::<30>, check::<59>] {
            check(graph, goal, &expected, search.len());
        }
    });
}

#[test]
fn the_longest_and_dearest_way_is_listed_whole() {
    let job = || {
        let (mut search, home) =
            (Box::new(StateSearch::<Dot, 65_535>::new()), Spot::new(tile!(Dot, 0, 0)));
        search.start(home);
        while let Some((here, _)) = search.settle().unwrap().filter(|(here, _)| here.state < 65_534)
        {
            search.offer_toward(Spot { state: here.state + 1, ..here }, u16::MAX, u32::MAX);
        }
        for last in [0, 15, 16, 17, 255, 256, 4095, 4097, 65_534] {
            let expected =
                (0..=last).map(|state| (Spot { state, ..home }, u32::from(state) * 65_535));
            assert!(search.way_to(Spot { state: last, ..home }).unwrap().eq(expected));
        }
        search.offer(Spot { state: u16::MAX, ..home }, 0);
        assert!(
            search
                .settle()
                .unwrap_err()
                .to_string()
                .ends_with("which is the most: offer fewer, or give better estimates")
        );
    };
    std::thread::Builder::new().stack_size(16 << 20).spawn(job).unwrap().join().unwrap();
}

#[test]
fn offers_before_the_first_settle_are_more_starts() {
    let [a, b, c] = [0, 1, 2].map(|index| Spot::new(Tile::<Arena>::from_index(index).unwrap()));
    let mut search = StateSearch::<Arena, 3>::new();
    assert_eq!(search.settle(), Ok(None));
    search.start(a);
    search.offer(b, 4);
    assert_eq!(search.settle(), Ok(Some((a, 0))));
    search.offer(c, 9);
    assert_eq!((search.settle(), search.way_to(c).is_none()), (Ok(Some((b, 4))), true));
    search.offer(c, 1);
    assert_eq!(search.settle(), Ok(Some((c, 5))));
    assert!(search.way_to(c).unwrap().eq([(b, 4), (c, 5)]));
}

#[test]
fn its_size_is_that_of_its_room() {
    fn check<B: Board>() {
        assert!(size_of::<StateSearch<B, 1>>() <= 23 + 600);
        assert!(size_of::<StateSearch<B, 10_000>>() <= 23 * 10_000 + 600);
    }
    check::<Dot>();
    check::<Arena>();
}

/// It drives from (4, 0) to (0, 0), a tile a tick, and leaves.
#[test]
fn another_robot_is_let_by_in_a_bay() {
    hex_core::board!(Lane = rhombus(5, 2));
    let (bay, goal) = (tile!(Lane, 0, 1), tile!(Lane, 4, 0));
    let other = |tick: u16| Tile::<Lane>::from_index(4usize.checked_sub(tick.into())?);
    let mut search = StateSearch::<Lane, 60>::new();
    search.start(Spot::new(tile!(Lane, 0, 0)));
    let (end, ticks) = loop {
        let (here, ticks) = search.settle().unwrap().unwrap();
        if here.tile == goal {
            break (here, ticks);
        }
        let (now, then) = (other(here.state), other(here.state + 1));
        for tile in here
            .tile
            .neighbors()
            .chain([here.tile])
            .filter(|&tile| tile.hex().r == 0 || tile == bay)
        {
            if then != Some(tile) && (now, then) != (Some(tile), Some(here.tile)) {
                search.offer(Spot { tile, state: here.state + 1, ..here }, 1);
            }
        }
    };
    assert!(ticks == 7 && search.way_to(end).unwrap().any(|(spot, _)| spot.tile == bay));
}
