use fastrand::Rng;
use hex_core::{
    Action, Board, HexDirection, HexSet, MotionCosts, Plan, Pose, Tile, dir, hex, tile,
};
use hex_tests::search::{self as model, Passable};

use hex_tests::on_every_board;
use hex_tests::support::{Arena, corridor, drain, random_set, random_tile, random_walls};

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

type Planner<'a, B> =
    &'a dyn Fn(Pose, Tile<B>, Option<HexDirection>, MotionCosts) -> Option<Plan<B>>;

fn check_plans<B: Board>(
    planner: Planner<B>,
    passable: Passable<B>,
    costs: MotionCosts,
    rng: &mut Rng,
) {
    let (from, facing) = (random_tile::<B>(rng), HexDirection::ALL[rng.usize(..6)]);
    let expected = model::pose_costs((from, facing), costs, passable);
    for to in [from, random_tile(rng), random_tile(rng), random_tile(rng)] {
        for arrive in [None, Some(HexDirection::ALL[rng.usize(..6)])] {
            let accepted =
                HexDirection::ALL.into_iter().filter(|&d| arrive.is_none_or(|wanted| wanted == d));
            let least = accepted.filter_map(|d| expected.get(&(to, d)).copied()).min();
            let mut pose = Pose::new(from.hex(), facing);
            let plan = planner(pose, to, arrive, costs);
            assert_eq!(
                plan.map(|plan| plan.cost()),
                least,
                "{pose} to {to} {arrive:?} at {costs:?}"
            );
            let Some(plan) = plan else { continue };
            let (mut paid, mut tiles) = (0, plan.path().tiles());
            for action in drain(plan.actions()) {
                paid += u64::from(if action == Action::Step { costs.step } else { costs.turn });
                let before = Tile::new(pose.position).unwrap();
                pose = pose.after(action);
                if action == Action::Step {
                    let next = tiles.next().unwrap();
                    assert!(next.hex() == pose.position && passable(before, pose.facing, next));
                }
            }
            assert_eq!(
                (pose, paid),
                (Pose::new(to.hex(), arrive.unwrap_or(pose.facing)), plan.cost())
            );
        }
    }
}

#[test]
fn plans_match_naive_dijkstra() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(14);
        for (round, (step, turn)) in PRICES.into_iter().enumerate() {
            let costs = MotionCosts { step, turn };
            let open = if round % 3 == 2 { corridor::<B>() } else { random_set(rng, 75) };
            check_plans(
                &|a, b, c, d| open.plan(a, b, c, d),
                &|_, _, to| open.contains(to),
                costs,
                rng,
            );
            let walls = random_walls::<B>(rng, 35);
            check_plans(
                &|a, b, c, d| walls.plan(a, b, c, d),
                &|at, way, _| !walls.contains(at, way),
                costs,
                rng,
            );
        }
    }
    on_every_board!(check: Dot Small Three Arena Rhombus Rectangle Triangle Column Stride64);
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
        let best = model::pose_costs((from, dir!(E)), turns_first, &|_, _, to| open.contains(to));
        for (&(to, facing), &cost) in best.iter().step_by(97) {
            let (start, costs) = (Pose::new(from.hex(), dir!(E)), MotionCosts { step: 0, turn: 1 });
            let plan = open.plan(start, to, Some(facing), costs).unwrap();
            assert_eq!(plan.cost() * 1000 + plan.path().len() as u64, cost);
            let all_free = open.plan(start, to, None, MotionCosts { step: 0, turn: 0 }).unwrap();
            assert_eq!(Some(all_free.path().len() as u32), open.steps(from, to));
        }
    }
}
