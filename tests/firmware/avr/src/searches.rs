//! Every search, on seeded levels. To add one, add a `search!` to `searches` or `priced`.

use core::hint::black_box;
use core::task::Poll;

use hex_core::{
    Board, CostSearch, HexMap, HexSet, NearestSearch, PlanSearch, Pose, Search, Terrain, WallSet,
};

use crate::trial::{LEVELS, Trial, trials};

/// On a larger board, `routes` takes simavr too long.
const ROUTED_TILES: usize = 64;

/// What a terrain is a view of.
pub struct Level<B: Board> {
    open: HexSet<B>,
    walls: WallSet<B>,
}

impl<B: Board> Level<B> {
    /// With walls, fewer tiles are blocked, so that most searches still have a way to find.
    #[inline(never)]
    fn new(t: &mut Trial, walled: bool) -> Self {
        if walled {
            Self { open: t.set().union(t.set()), walls: t.walls() }
        } else {
            Self { open: t.set(), walls: WallSet::EMPTY }
        }
    }

    pub fn open(&self) -> Terrain<'_, B> {
        Terrain::new(&self.open)
    }

    pub fn walled(&self) -> Terrain<'_, B, true> {
        self.open().with_walls(&self.walls)
    }
}

/// Runs `$case` on seeded levels, with the terrain that `$view` makes, a start and a goal.
macro_rules! search {
    ($view:ident, $name:literal, $count:expr, |$t:ident, $terrain:ident, $from:pat_param, $to:pat_param| $case:expr) => {
        trials($name, $count, &|$t| {
            let level = Level::new($t, WALLS);
            let ($terrain, $from, $to) = ($view(&level), $t.tile::<B>(), $t.tile::<B>());
            $case;
        });
    };
}

/// Runs every search that takes no prices. At opt-level 3, the others would not fit beside them.
pub fn searches<B: Board, const WALLS: bool, const WRAPS: bool>(
    view: impl Copy + Fn(&Level<B>) -> Terrain<'_, B, WALLS, WRAPS>,
) {
    search!(view, "flood, flood_all, within", LEVELS, |t, terrain, from, _| {
        let (sources, steps) = (t.few(), t.below(9));
        t.note_set(&terrain.flood(from));
        t.note_set(&terrain.flood_all(sources));
        t.note_set(&terrain.within(from, steps));
    });
    search!(view, "steps, path, nearest", 2 * LEVELS, |t, terrain, from, to| {
        let targets = t.few();
        t.note(&terrain.steps(from, to));
        t.note(&terrain.path(from, to));
        t.note(&terrain.nearest(from, targets));
    });
    search!(view, "approach, straightest_path", LEVELS, |t, terrain, from, to| {
        t.note(&terrain.approach(from, to));
        t.note(&terrain.straightest_path(from, to));
    });
    search!(view, "exits, follow, try_follow", LEVELS, |t, terrain, from, _| {
        let route = [(); 3].map(|()| t.direction());
        let end = terrain.try_follow(from, &route);
        t.note(&(terrain.exits(from), end, end.ok().map(|_| terrain.follow(from, &route))));
    });
    search!(view, "distances, flow", LEVELS, |t, terrain, _, _| {
        let goals = t.few();
        t.note(&terrain.distances(goals));
        t.note(&terrain.flow(goals));
    });
    search!(view, "regions, territory", LEVELS, |t, terrain, ours, theirs| {
        terrain.regions().for_each(|region| t.note_set(&region));
        t.note_set(&terrain.territory(ours.into(), theirs.into()));
    });
    search!(
        view,
        "territories, chokepoints, grow, neighbor_counts",
        LEVELS / 2,
        |t, terrain, ours, theirs| {
            let counts = terrain.neighbor_counts(t.set());
            t.note_set(&terrain.territories(ours.into(), theirs.into()).1);
            t.note_set(&terrain.chokepoints());
            t.note_set(&terrain.grow(counts.exactly(1)));
            t.note_set(&counts.exactly(2));
            t.note_set(&counts.at_least(4));
        }
    );
    if const { B::LEN <= ROUTED_TILES } {
        search!(view, "routes", 3, |t, terrain, _, _| {
            let routes = terrain.routes();
            for _ in 0..200 {
                let (from, to) = (t.tile(), t.tile());
                t.note(&routes.step(from, to));
            }
        });
    }
    search!(view, "NearestSearch", LEVELS / 2, |t, terrain, from, _| {
        let (mut search, targets) = (NearestSearch::new(), t.few());
        search.start(from);
        t.note(&in_slices(|units| search.poll(terrain, &targets, units)));
        t.note(&search.step_from(terrain, from));
    });
    search!(view, "Search", LEVELS, |t, terrain, from, to| {
        let mut search = Search::new();
        search.start(from, to);
        t.note(&in_slices(|units| search.poll(terrain, units)));
        t.note(&search.step_from(terrain, from));
    });
}

/// Runs every search that takes prices.
pub fn priced<B: Board, const WALLS: bool, const WRAPS: bool>(
    view: impl Copy + Fn(&Level<B>) -> Terrain<'_, B, WALLS, WRAPS>,
) {
    search!(view, "cheapest_path, within_cost", LEVELS, |t, terrain, from, to| {
        let costs = t.costs();
        t.note(&terrain.cheapest_path(from, to, &costs));
        t.note_set(&terrain.within_cost(from, 70_000, &costs));
    });
    search!(view, "cost_field, cheapest_flow", LEVELS / 2, |t, terrain, _, _| {
        let (goals, costs) = (t.few(), t.costs());
        t.note(&terrain.cost_field(goals, &costs));
        t.note(&terrain.cost_field_to(goals, &costs));
        t.note(&terrain.cheapest_flow(goals, &costs));
    });
    search!(view, "prices for steps, reach, plan_over", LEVELS / 2, |t, terrain, from, to| {
        let costs =
            HexMap::from_fn(|_| [(); 6].map(|()| (t.below(8) as u16 * 9000).checked_sub(1)));
        t.note(&terrain.cheapest_path(from, to, &costs));
        let reach = terrain.reach(from, 70_000, &costs);
        t.note(&(reach.tiles().len() as u32, reach.at(to), reach.path_to(to)));
        let (pose, motion) = (t.pose::<B>(), t.motion_costs());
        t.note(&terrain.plan_over(pose, to, None, motion, &costs));
    });
    search!(view, "cheapest_path_by, reach_by", LEVELS / 2, |t, terrain, from, to| {
        let costs = t.costs();
        let rule = |step: hex_core::Step<B>| Some(costs[step.to] / 2 + (step.spent % 3) as u16);
        t.note(&terrain.cheapest_path_by(from, to, rule));
        t.note_set(&terrain.reach_by(from, 70_000, rule).tiles());
    });
    search!(view, "plan, with and without a facing", LEVELS, |t, terrain, _, to| {
        let (from, costs) = (t.pose::<B>(), t.motion_costs());
        for facing in [None, Some(t.direction())] {
            let plan = terrain.plan(from, to, facing, costs);
            t.note(&plan.as_ref().map(|plan| (plan, plan.cost())));
        }
    });
    search!(view, "CostSearch", LEVELS, |t, terrain, from, to| {
        let (mut search, mut costs, mut here) = (CostSearch::new(), t.costs(), from);
        search.start(from, to);
        for _ in 0..4 {
            t.note(&in_slices(|units| search.poll(terrain, &costs, units)));
            let step = search.step_from(terrain, here);
            t.note(&step);
            for tile in [step.and_then(|way| terrain.neighbor(here, way)).unwrap_or(to), t.tile()] {
                costs[tile] = t.number() as u16;
                search.changed(tile);
            }
            if t.below(2) == 0 {
                here = t.tile();
                search.move_to(here);
            }
        }
    });
    search!(view, "PlanSearch", LEVELS, |t, terrain, from, to| {
        let (mut search, pose) = (PlanSearch::new(), Pose::new(from.hex(), t.direction()));
        let facing = (t.below(2) == 0).then_some(t.direction());
        search.start(pose, to, facing, t.motion_costs());
        t.note(&in_slices(|units| search.poll(terrain, units)));
        t.note(&search.step_from(terrain, from));
    });
}

/// The searches that only a terrain without seams has.
pub fn sight<B: Board, const WALLS: bool>(view: impl Fn(&Level<B>) -> Terrain<'_, B, WALLS>) {
    trials("sees, field_of_view, rays", LEVELS, &|t| {
        let level = Level::new(t, WALLS);
        let (terrain, from, to) = (view(&level), t.tile(), t.tile());
        let (radius, way) = (t.below(20), t.direction());
        t.note(&terrain.sees(from, to));
        t.note_set(&terrain.field_of_view(from, radius));
        t.note_each(terrain.ray(from, way).chain(terrain.ray_inclusive(from, way)));
    });
    trials("waypoints", LEVELS, &|t| {
        let level = Level::new(t, WALLS);
        let (terrain, from, to) = (view(&level), t.tile(), t.tile());
        let (path, costs) = (terrain.approach(from, to), t.costs());
        let (plain, priced) = (terrain.waypoints(&path), terrain.waypoints_over(&path, &costs));
        t.note_each(plain.into_iter().flatten().chain(priced.into_iter().flatten()));
    });
}

/// The number of slices is no part of the answer: a unit does more where words are wider.
fn in_slices<T>(mut poll: impl FnMut(u32) -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(answer) = poll(black_box(3)) {
            return answer;
        }
    }
}
