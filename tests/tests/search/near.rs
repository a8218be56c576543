//! Ends that are near each other on a large board, where a search loads only a part of it.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};
use std::task::Poll;

use fastrand::Rng;
use hex_core::{Board, Hex, HexDirection, HexMap, HexSet, NearestSearch, Terrain, Tile, board};

board!(Wide = rectangle(150, 30));
board!(Leaning = rhombus(70, 40));
board!(Round = hexagon(36));

/// The cost from `from` of every tile that it reaches.
fn model(prices: &HashMap<Hex, u32>, from: Hex) -> HashMap<Hex, u32> {
    let (mut costs, mut queue) = (HashMap::new(), BinaryHeap::from([(Reverse(0), from.q, from.r)]));
    while let Some((Reverse(cost), q, r)) = queue.pop() {
        let here = Hex::new(q, r);
        if let Entry::Vacant(entry) = costs.entry(here) {
            entry.insert(cost);
            for next in HexDirection::ALL.map(|way| here + way.vector()) {
                queue
                    .extend(prices.get(&next).map(|price| (Reverse(cost + price), next.q, next.r)));
            }
        }
    }
    costs
}

fn check<B: Board>(dice: &mut Rng) {
    let mut search: Box<NearestSearch<B>> = Box::default();
    for blocked in [15, 35, 45] {
        let to = Tile::<B>::from_index(dice.usize(..B::LEN)).unwrap();
        let open = HexSet::<B>::from_fn(|tile| tile == to || dice.u32(0..100) >= blocked);
        let costs = HexMap::<B, u16>::from_fn(|_| dice.u16(1..6));
        let steps = model(&open.iter().map(|tile| (tile.hex(), 1)).collect(), to.hex());
        let totals =
            model(&open.iter().map(|tile| (tile.hex(), costs[tile].into())).collect(), to.hex());
        let floor = Terrain::new(&open);
        for _ in 0..40 {
            let radius: u32 = 1 << dice.u32(0..7);
            let near: Vec<_> =
                open.iter().filter(|tile| tile.hex().distance(to.hex()) <= radius).collect();
            let from = near[dice.usize(..near.len())];
            let count: Option<u32> = steps.get(&from.hex()).copied();
            let mut here: Hex = from.hex();
            let route: Option<Vec<HexDirection>> = count.map(|count| {
                let downhill = (0..count).rev().map(|left| {
                    let mut ways = HexDirection::ALL.into_iter();
                    let way =
                        ways.find(|way| steps.get(&(here + way.vector())) == Some(&left)).unwrap();
                    here += way.vector();
                    way
                });
                downhill.collect()
            });
            assert_eq!([floor.steps(from, to), floor.steps(to, from)], [count; 2]);
            assert_eq!(floor.path(from, to).map(|path| path.directions().to_vec()), route);
            let nearest = floor.nearest(from, to.into());
            let expected = route.map(|route| (to, route.len() as u32, route.first().copied()));
            assert_eq!(nearest.map(|found| (found.tile, found.steps, found.first_step)), expected);
            search.start(from);
            assert_eq!(search.poll(floor, &to.into(), u32::MAX), Poll::Ready(nearest));

            let total: Option<u32> = totals.get(&from.hex()).copied();
            let found = floor.cheapest_path(to, from, &costs);
            assert_eq!(found.as_ref().map(|found| found.1), total);
            assert_eq!(floor.cheapest_path_by(to, from, |step| Some(costs[step.to])), found);
            let reach = floor.reach(to, total.unwrap_or(9), &costs);
            assert_eq!(reach.path_to(from).zip(reach.at(from)), found);
        }
    }
}

#[test]
fn a_search_of_part_of_a_board_matches_a_model_of_all_of_it() {
    let dice = &mut Rng::with_seed(30);
    check::<Wide>(dice);
    check::<Leaning>(dice);
    check::<Round>(dice);
}

/// A row is found by a product that is rounded, and is least exact on the longest boards.
#[test]
fn every_row_of_a_long_board_is_found() {
    fn check<B: Board>() {
        let floor = Terrain::<B>::OPEN;
        for tile in Tile::<B>::all() {
            assert_eq!(floor.steps(tile, tile.neighbors().next().unwrap()), Some(1));
        }
    }
    board!(Tall = rectangle(3, 20000));
    board!(Large = hexagon(120));
    check::<Tall>();
    check::<Large>();
}
