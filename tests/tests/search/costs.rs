use fastrand::Rng;
use hex_core::{HexMap, HexSet, Terrain, hex_set, tile};
use hex_tests::search::{Ground, totals};
use hex_tests::support::Small;

use crate::levels::{any_tile, check_steps_from, on_every_terrain, some_tiles};

fn random_costs(ground: &Ground, rng: &mut Rng) -> Vec<u16> {
    let prices = [0..=2, 1..=2, 1..=9, 0..=u16::MAX, 65_000..=u16::MAX][rng.usize(..5)].clone();
    ground.open.iter().map(|_| rng.u16(prices.clone())).collect()
}

#[test]
fn cheapest_paths_match_the_model_at_every_tie() {
    on_every_terrain(|subject, ground, rng| {
        let (costs, from) = (random_costs(ground, rng), any_tile(ground, rng));
        let ways = ground.ways(&[(from, 0)], &|tile| costs[tile].into());
        for to in [from, any_tile(ground, rng), any_tile(ground, rng)] {
            let back = |tile: usize| ways[tile]?.1.map(|(before, way)| (before, (way, tile)));
            let mut path: Vec<_> =
                std::iter::successors(back(to), |step| back(step.0)).map(|step| step.1).collect();
            path.reverse();
            let cost = ways[to].map(|(cost, _)| cost);
            assert_eq!(
                subject.cheapest_path(from, to, &costs),
                cost.map(|cost| (path.clone(), cost))
            );
            let (answer, steps) = subject.sliced_cheapest(from, to, &costs);
            assert_eq!((answer, steps.iter().flatten().count()), (cost, path.len()));
            check_steps_from(from, &path, &steps);
            let budget = cost.unwrap_or(7);
            let affordable =
                (0..ways.len()).filter(|&tile| ways[tile].is_some_and(|way| way.0 <= budget));
            assert_eq!(subject.within_cost(from, budget, &costs), affordable.collect::<Vec<_>>());
        }
    });
}

#[test]
fn cost_fields_and_flows_match_the_model() {
    on_every_terrain(|subject, ground, rng| {
        let costs = random_costs(ground, rng);
        let cost = |tile: usize| u64::from(costs[tile]);
        for sources in [vec![any_tile(ground, rng)], some_tiles(ground, 4, rng)] {
            let free: Vec<_> = sources.iter().map(|&tile| (tile, 0)).collect();
            assert_eq!(subject.cost_field(&sources, &costs), totals(&ground.ways(&free, &cost)));

            let paid: Vec<_> = sources.iter().map(|&tile| (tile, cost(tile))).collect();
            let (onward, flow) =
                (totals(&ground.ways(&paid, &cost)), subject.cheapest_flow(&sources, &costs));
            let mut arrives: Vec<_> = (0..flow.len()).map(|tile| sources.contains(&tile)).collect();
            for (tile, way) in flow.iter().enumerate() {
                let left = onward[tile]
                    .filter(|_| !sources.contains(&tile))
                    .map(|total| total - cost(tile));
                assert_eq!(way.map(|way| onward[ground.beyond[tile][way].unwrap()].unwrap()), left);
                let Some(left) = left else { continue };
                if !costs.contains(&0) {
                    assert_eq!(*way, ground.step_to(tile, &onward, left).map(|step| step.0));
                }
                let step = |&at: &usize| ground.beyond[at][flow[at]?];
                assert!(
                    std::iter::successors(Some(tile), step).take(flow.len()).any(|at| arrives[at])
                );
                arrives[tile] = true;
            }
        }
    });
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
