//! The answers of the searches that take costs, as plain numbers.

use hex_core::{Action, Board, CostSearch, HexMap, MotionCosts, Path, PlanSearch, Reach, Step};
use hex_core::{HexDirection, OneWay, Pose, Terrain};
use hex_tests::search::Costs;
use hex_tests::support::drain;

use crate::subject::{Errand, Sliced, Steps, directions, each, finish, list, set, steps, tile};

/// A path and its cost.
pub type Priced = Option<(Steps, u64)>;

/// The price of a step, from its tile, its direction, the tile that it enters and what was spent.
pub type Rule<'a> = &'a dyn Fn(usize, usize, usize, u64) -> Option<u16>;

pub trait PricedSubject {
    fn cheapest_path(&self, from: usize, to: usize, costs: &Costs) -> Priced;
    fn cheapest_path_by(&self, from: usize, to: usize, rule: Rule) -> Priced;
    fn cheapest_nearest(&self, from: usize, targets: &[usize], costs: &Costs) -> Priced;
    fn reach(&self, from: usize, budget: u64, costs: &Costs) -> Vec<Priced>;
    fn reach_by(&self, from: usize, budget: u64, rule: Rule) -> Vec<Priced>;
    fn cost_field(&self, sources: &[usize], costs: &Costs) -> Vec<Option<u64>>;
    fn cost_field_to(&self, goals: &[usize], costs: &Costs) -> Vec<Option<u64>>;
    fn cheapest_flow(&self, goals: &[usize], costs: &Costs) -> Vec<Option<usize>>;
    fn plan_over(&self, errand: &Errand, costs: &Costs) -> Option<(Steps, Vec<Action>, u64)>;
    /// These two first run part of another search, whose state must leave no trace.
    fn sliced_cheapest(&self, from: usize, to: usize, costs: &Costs) -> Sliced;
    fn sliced_plan_over(&self, errand: &Errand, costs: &Costs) -> Sliced;
}

pub fn map<B: Board, T: Copy>(costs: &[T]) -> HexMap<B, T> {
    let mut map = HexMap::filled(costs[0]);
    map.as_mut_slice().copy_from_slice(costs);
    map
}

pub fn one_way(tiles: &[(u8, [bool; 6])]) -> Vec<OneWay> {
    let exits = |allowed: [bool; 6]| {
        HexDirection::ALL.into_iter().filter(|way| allowed[way.index()]).collect()
    };
    tiles.iter().map(|&(cost, allowed)| OneWay { cost, exits: exits(allowed) }).collect()
}

/// Runs `$body` with `$costs` as a map of its kind.
macro_rules! as_map {
    ($costs:ident => $body:expr) => {
        match $costs {
            Costs::Tiles(prices) => {
                let $costs = &map(prices);
                $body
            }
            Costs::Steps(prices) => {
                let $costs = &map(prices);
                $body
            }
            Costs::OneWay(tiles) => {
                let $costs = &map(&one_way(tiles));
                $body
            }
        }
    };
}

pub(crate) use as_map;

fn priced<B: Board>(found: Option<&(Path<B>, u32)>) -> Priced {
    found.map(|(path, cost)| (steps(path), u64::from(*cost)))
}

fn ask<B: Board>(rule: Rule, step: Step<B>) -> Option<u16> {
    rule(step.from.index(), step.direction.index(), step.to.index(), step.spent.into())
}

fn paths<B: Board>(reach: &Reach<B>) -> Vec<Priced> {
    let tiles = list(&reach.tiles());
    assert!(
        reach.iter().eq(tiles.iter().map(|&index| (tile(index), reach.at(tile(index)).unwrap())))
    );
    each(B::LEN, &|index| {
        let (path, cost) = (reach.path_to(tile(index)), reach.at(tile(index)));
        assert_eq!([path.is_some(), cost.is_some()], [tiles.binary_search(&index).is_ok(); 2]);
        priced(path.zip(cost).as_ref())
    })
}

impl<B: Board, const WALLS: bool, const WRAPS: bool> PricedSubject
    for Terrain<'_, B, WALLS, WRAPS>
{
    fn cheapest_path(&self, from: usize, to: usize, costs: &Costs) -> Priced {
        priced(as_map!(costs => Self::cheapest_path(*self, tile(from), tile(to), costs)).as_ref())
    }

    fn cheapest_path_by(&self, from: usize, to: usize, rule: Rule) -> Priced {
        priced(Self::cheapest_path_by(*self, tile(from), tile(to), |step| ask(rule, step)).as_ref())
    }

    fn cheapest_nearest(&self, from: usize, targets: &[usize], costs: &Costs) -> Priced {
        priced(
            as_map!(costs => Self::cheapest_nearest(*self, tile(from), set(targets), costs))
                .as_ref(),
        )
    }

    fn reach(&self, from: usize, budget: u64, costs: &Costs) -> Vec<Priced> {
        as_map!(costs => {
            let reach = Self::reach(*self, tile(from), budget as u32, costs);
            assert!(reach.tiles() == self.within_cost(tile(from), budget as u32, costs));
            paths(&reach)
        })
    }

    fn reach_by(&self, from: usize, budget: u64, rule: Rule) -> Vec<Priced> {
        paths(&Self::reach_by(*self, tile(from), budget as u32, |step| ask(rule, step)))
    }

    fn cost_field(&self, sources: &[usize], costs: &Costs) -> Vec<Option<u64>> {
        let field = as_map!(costs => Self::cost_field(*self, set(sources), costs));
        each(B::LEN, &|index| field.at(tile(index)).map(u64::from))
    }

    fn cost_field_to(&self, goals: &[usize], costs: &Costs) -> Vec<Option<u64>> {
        let field = as_map!(costs => Self::cost_field_to(*self, set(goals), costs));
        each(B::LEN, &|index| field.at(tile(index)).map(u64::from))
    }

    fn cheapest_flow(&self, goals: &[usize], costs: &Costs) -> Vec<Option<usize>> {
        directions(as_map!(costs => Self::cheapest_flow(*self, set(goals), costs)).as_slice())
    }

    fn plan_over(&self, errand: &Errand, costs: &Costs) -> Option<(Steps, Vec<Action>, u64)> {
        let (from, to, facing) = (errand.pose::<B>(), tile(errand.to), errand.arrive());
        let plan = as_map!(costs => Self::plan_over(*self, from, to, facing, errand.costs, costs))?;
        let mut pose = from;
        for (action, after) in plan.actions().zip(drain(plan.poses())) {
            let here = hex_core::Tile::new(pose.position).unwrap();
            pose = match action {
                Action::Step => {
                    Pose::new(Self::neighbor(*self, here, pose.facing).unwrap().hex(), pose.facing)
                }
                _ => pose.after(action),
            };
            assert_eq!(after, pose);
        }
        assert_eq!(plan.poses().len(), plan.actions().len());
        Some((steps(plan.path()), drain(plan.actions()), plan.cost()))
    }

    fn sliced_cheapest(&self, from: usize, to: usize, costs: &Costs) -> Sliced {
        let mut search = CostSearch::new();
        let answer = as_map!(costs => {
            search.start(tile(B::LEN / 2), tile(from));
            _ = search.poll(*self, costs, to as u32);
            search.start(tile(from), tile(to));
            finish(&mut || search.poll(*self, costs, 1))
        });
        (answer, directions(&each(B::LEN, &|index| search.step_from(*self, tile(index)))))
    }

    fn sliced_plan_over(&self, errand: &Errand, costs: &Costs) -> Sliced {
        let (mut search, from) = (PlanSearch::new(), errand.pose::<B>());
        search.start(from, tile(B::LEN / 2), None, MotionCosts { step: 0, turn: 9 });
        _ = search.poll(*self, errand.to as u32);
        search.start(from, tile(errand.to), errand.arrive(), errand.costs);
        let answer = as_map!(costs => finish(&mut || search.poll_over(*self, costs, 1)));
        (answer, directions(&each(B::LEN, &|index| search.step_from(*self, tile(index)))))
    }
}
