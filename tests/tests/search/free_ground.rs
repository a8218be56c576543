//! Steps that cost nothing are not wasted.

use std::iter::successors;

use fastrand::Rng;
use hex_core::{HexMap, HexSet, MotionCosts, Pose, Terrain, dir, tile};
use hex_tests::search::{Costs, Ground, totals};
use hex_tests::support::{Arena, Three};

use crate::levels::{any_tile, on_every_terrain};
use crate::subject::Errand;

pub fn mostly_free(ground: &Ground, rng: &mut Rng) -> [Costs; 2] {
    let (tiles, percent) = (0..ground.open.len(), [0, 10, 40][rng.usize(..3)]);
    let mut price = || if rng.u8(..100) < percent { rng.u16(1..=3) * 20 } else { 0 };
    let by_tile = Costs::Tiles(tiles.clone().map(|_| price()).collect());
    let mut step = || Some(price()).filter(|&price| price != 60);
    [by_tile, Costs::Steps(tiles.map(|_| [(); 6].map(|()| step())).collect())]
}

/// No run of free steps in the path could be replaced by fewer.
pub fn check_runs(ground: &Ground, costs: &Costs, from: usize, path: &[(usize, usize)]) {
    let free = &|a, way, b| (costs.price(a, way, b)? == 0).then_some(1);
    let (mut tile, mut run) = (from, None);
    for &(way, next) in path {
        if free(tile, way, next).is_some() {
            let steps = run.get_or_insert_with(|| totals(&ground.ways(&[tile], free)));
            assert_eq!(steps[next], steps[tile].map(|steps| steps + 1), "{path:?}");
        } else {
            run = None;
        }
        tile = next;
    }
}

#[test]
fn each_run_of_free_steps_is_shortest() {
    on_every_terrain(|subject, ground, rng| {
        for costs in mostly_free(ground, rng) {
            let (from, to) = (any_tile(ground, rng), any_tile(ground, rng));
            let Some((path, _)) = subject.cheapest_path(from, to, &costs) else { continue };
            check_runs(ground, &costs, from, &path);

            let rule = &|a, way, b, _| costs.price(a, way, b);
            assert_eq!(subject.cheapest_path_by(from, to, rule).unwrap().0, path);

            assert_eq!(
                subject.reach(from, 60, &costs)[to].as_ref().map_or(&path, |found| &found.0),
                &path
            );

            let flow = subject.cheapest_flow(&[to], &costs);
            let onward = |tile: usize| Some((flow[tile]?, ground.beyond[tile][flow[tile]?]?));
            let steps: Vec<_> = successors(onward(from), |step| onward(step.1)).collect();
            check_runs(ground, &costs, from, &steps);
        }
    });
}

#[test]
fn a_plan_over_free_ground_has_the_fewest_steps_for_its_cost() {
    on_every_terrain(|subject, ground, rng| {
        let costs = &mostly_free(ground, rng)[rng.usize(..2)];
        let (from, facing, to) = (any_tile(ground, rng), rng.usize(..6), any_tile(ground, rng));
        let turn = rng.u16(..2) * 20;
        // Every price is a multiple of 20, and that is then worth more than any path's steps.
        let scaled = MotionCosts { step: 1, turn: turn * 1000 };
        let toll = &|a, way, b| Some(costs.price(a, way, b)? * 1000);
        let poses = ground.pose_costs(6 * from + facing, scaled, toll);
        let errand =
            Errand { from, facing, to, arrive: None, costs: MotionCosts { step: 0, turn } };
        let plan = subject.plan_over(&errand, costs);
        let least = poses[6 * to..][..6].iter().flatten().min().copied();
        assert_eq!(plan.map(|(steps, _, cost)| cost * 1000 + steps.len() as u64), least);
        let (cost, steps) = subject.sliced_plan_over(&errand, costs);
        assert_eq!(cost.map(|cost| cost * 1000 + steps.iter().flatten().count() as u64), least);
    });
}

#[test]
fn one_dear_tile_is_passed_closely() {
    let (floor, mut costs) = (Terrain::new(&HexSet::ALL), HexMap::filled(0));
    costs[tile!(Arena, 0, 0)] = 5;
    let (from, to) = (tile!(Arena, -3, 0), tile!(Arena, 3, 0));
    assert_eq!(floor.cheapest_path(from, to, &costs).unwrap().0.len(), 7);
    let flow = floor.cheapest_flow(to.into(), &costs);
    assert_eq!(successors(Some(from), |&tile| tile.neighbor(flow[tile]?)).count() - 1, 7);
    let (pose, free) = (Pose::new(from.hex(), dir!(E)), MotionCosts { step: 0, turn: 0 });
    assert_eq!(floor.plan_over(pose, to, None, free, &costs).unwrap().path().len(), 7);
}

#[test]
fn a_free_neighbor_is_one_step_away() {
    let reach = Terrain::new(&HexSet::ALL).reach(tile!(Three, 0, 0), 0, &HexMap::filled(0));
    assert_eq!(reach.path_to(tile!(Three, 0, -1)).unwrap().directions(), [dir!(NW)]);
}
