use fastrand::Rng;
use hex_core::{Action, HexSet, MotionCosts, Pose, Terrain, dir, hex, tile};
use hex_tests::search::{Costs, Ground};
use hex_tests::support::{Arena, drain, random_set, random_tile, random_walls};

use crate::costs::random_costs;
use crate::levels::{any_tile, check_steps_from, on_every_terrain, wall_list};
use crate::subject::{Errand, Subject};

const PRICES: [(u16, u16); 10] = [
    (2, 3),
    (1, 1),
    (1, 0),
    (0, 1),
    (0, 0),
    (7, 1),
    (1, 50),
    (401, 257),
    (65535, 65534),
    (3, 65535),
];

fn check_plans(subject: &dyn Subject, ground: &Ground, rng: &mut Rng) {
    check_plans_over(None, subject, ground, rng);
    for (map, _) in random_costs(ground, rng) {
        check_plans_over(Some(&map), subject, ground, rng);
    }
}

fn check_plans_over(map: Option<&Costs>, subject: &dyn Subject, ground: &Ground, rng: &mut Rng) {
    let toll = &|a, way, b| map.map_or(Some(0), |map| map.price(a, way, b));
    let (step, turn) = PRICES[rng.usize(..PRICES.len())];
    let (costs, from, facing) = (MotionCosts { step, turn }, any_tile(ground, rng), rng.usize(..6));
    let expected = ground.pose_costs(6 * from + facing, costs, toll);
    let dearest = (0..expected.len()).max_by_key(|&pose| expected[pose]).unwrap() / 6;
    for to in [from, dearest, any_tile(ground, rng)] {
        let arrive = rng.bool().then(|| rng.usize(..6));
        let errand = Errand { from, facing, to, arrive, costs };
        let accepted = (0..6).filter(|&way| arrive.is_none_or(|wanted| wanted == way));
        let least = accepted.filter_map(|way| expected[6 * to + way]).min();
        let (plan, (answer, steps)) = match map {
            None => (subject.plan(&errand), subject.sliced_plan(&errand)),
            Some(map) => (subject.plan_over(&errand, map), subject.sliced_plan_over(&errand, map)),
        };
        assert_eq!([plan.as_ref().map(|plan| plan.2), answer], [least; 2], "{costs:?}");
        let Some((path, actions, cost)) = plan else { continue };
        if map.is_none() {
            check_steps_from(from, &path, &steps);
        }
        // Over prices, the sliced plan may be another one.
        let (mut tile, mut way, mut paid) = (from, facing, 0);
        let turning = |from: usize, to: usize| {
            (from.abs_diff(to)).min(6 - from.abs_diff(to)) as u64 * u64::from(turn)
        };
        while let Some(exit) = steps[tile] {
            let (next, price) = ground.priced(tile, exit, toll).unwrap();
            (tile, way, paid) = (next, exit, paid + turning(way, exit) + price + u64::from(step));
        }
        assert_eq!((tile, paid + turning(way, arrive.unwrap_or(way))), (to, cost));
        let (mut tile, mut way, mut paid, mut taken) = (from, facing, 0, Vec::new());
        for action in actions {
            paid += u64::from(if action == Action::Step { step } else { turn });
            match action {
                Action::TurnLeft => way = (way + 1) % 6,
                Action::TurnRight => way = (way + 5) % 6,
                Action::Step => {
                    let (next, price) = ground.priced(tile, way, toll).unwrap();
                    (tile, paid) = (next, paid + price);
                    taken.push((way, tile));
                }
            }
        }
        assert_eq!((tile, way, paid, taken), (to, arrive.unwrap_or(way), cost, path));
    }
}

#[test]
fn plans_match_naive_dijkstra() {
    on_every_terrain(check_plans);
}

/// A goal behind walls leaves more moves waiting than the queue holds, so they must be recalled.
#[test]
fn plans_that_outgrow_the_queue() {
    let rng = &mut Rng::with_seed(18);
    for percent in [5, 15, 30].into_iter().cycle().take(60) {
        let walls = random_walls::<Arena>(rng, percent)
            | hex_core::WallSet::around(
                hex_core::hex_set!(Arena, from hex!(4, -8).ray(dir!(SE), 11)),
            );
        let ground = Ground::new(&HexSet::<Arena>::ALL, &wall_list(&walls), &[]);
        check_plans(&Terrain::new(&HexSet::ALL).with_walls(&walls), &ground, rng);
    }
}

#[test]
fn no_plan_starts_off_the_board() {
    let (outside, costs) = (Pose::new(hex!(9, 0), dir!(W)), MotionCosts { step: 1, turn: 1 });
    assert_eq!(HexSet::ALL.plan(outside, tile!(Arena, 0, 0), None, costs), None);
}

#[test]
fn free_steps_are_not_wasted() {
    let (start, costs) = (Pose::new(hex!(0, 0), dir!(E)), MotionCosts { step: 0, turn: 4 });
    let plan = HexSet::ALL.plan(start, tile!(Arena, 0, 0), Some(dir!(W)), costs).unwrap();
    assert_eq!(drain(plan.actions()), [Action::TurnLeft; 3]);
}

#[test]
fn free_steps_are_as_few_as_the_fewest_turns_allow() {
    let rng = &mut Rng::with_seed(16);
    for _ in 0..20 {
        let (open, from) = (random_set::<Arena>(rng, 80), random_tile::<Arena>(rng));
        let turns_first = MotionCosts { step: 1, turn: 1000 };
        let best =
            Ground::new(&open, &[], &[])
                .pose_costs(6 * from.index(), turns_first, &|_, _, _| Some(0));
        for (pose, cost) in
            best.iter().enumerate().filter_map(|(pose, cost)| Some((pose, (*cost)?))).step_by(97)
        {
            let (to, facing) =
                (hex_core::Tile::from_index(pose / 6).unwrap(), dir!(E) + pose as i32);
            let (start, costs) = (Pose::new(from.hex(), dir!(E)), MotionCosts { step: 0, turn: 1 });
            let plan = open.plan(start, to, Some(facing), costs).unwrap();
            assert_eq!(plan.cost() * 1000 + plan.path().len() as u64, cost);
            let all_free = open.plan(start, to, None, MotionCosts { step: 0, turn: 0 }).unwrap();
            assert_eq!(Some(all_free.path().len() as u32), open.steps(from, to));
        }
    }
}

/// Here the queue overflows, and what it forgets decides between equal plans.
#[test]
fn a_search_that_is_used_again_finds_the_same_plan() {
    hex_core::board!(Square = rhombus(12, 12));
    let sides: [&[usize]; 3] = [
        &[2, 66, 75, 123],
        &[29, 32, 33, 42, 53, 76, 101],
        &[38, 41, 47, 55, 57, 60, 61, 66, 83, 87, 100, 101, 108],
    ];
    let mut walls = hex_core::WallSet::EMPTY;
    for (side, tiles) in [dir!(E), dir!(SW), dir!(SE)].into_iter().zip(sides) {
        for &index in tiles {
            walls.insert(hex_core::Tile::from_index(index).unwrap(), side);
        }
    }
    let (floor, from, to) =
        (Terrain::new(&HexSet::ALL).with_walls(&walls), tile!(Square, 1, 0), tile!(Square, 7, 10));
    let (pose, costs) = (Pose::new(from.hex(), dir!(NW)), MotionCosts { step: 0, turn: 13 });
    let (mut search, mut path) = (hex_core::PlanSearch::new(), hex_core::Path::empty(from));
    for _ in 0..3 {
        search.start(pose, to, Some(dir!(E)), costs);
        assert!(
            search.poll(floor, u32::MAX).is_ready() && search.write_path(floor, from, &mut path)
        );
        assert_eq!(&path, floor.plan(pose, to, Some(dir!(E)), costs).unwrap().path());
    }
}
