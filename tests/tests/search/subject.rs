//! The library's answers as plain numbers, so that a check compiles once for every kind of terrain.

use std::task::Poll;

use hex_core::{Action, Board, HexDirection, HexSet, MotionCosts, NearestSearch, Path};
use hex_core::{PlanSearch, Pose, Search, Terrain, Tile};
use hex_tests::support::drain;

use crate::priced_subject::PricedSubject;

/// Each step's direction, and the tile that it enters.
pub type Steps = Vec<(usize, usize)>;

/// What a sliced search answers, and then the step from each tile.
pub type Sliced = (Option<u64>, Vec<Option<usize>>);

pub struct Errand {
    pub from: usize,
    pub facing: usize,
    pub to: usize,
    pub arrive: Option<usize>,
    pub costs: MotionCosts,
}

/// The steps to the nearest target, that target, and the first step.
pub type Found = (u64, usize, Option<usize>);

pub trait Subject: PricedSubject {
    fn flood(&self, from: usize) -> Vec<usize>;
    fn flood_all(&self, sources: &[usize]) -> Vec<usize>;
    fn exits(&self, from: usize) -> Vec<usize>;
    fn neighbor(&self, from: usize, way: usize) -> Option<usize>;
    fn within(&self, from: usize, steps: u32) -> Vec<usize>;
    fn territory(&self, ours: &[usize], theirs: &[usize]) -> Vec<usize>;
    fn territories(&self, ours: &[usize], theirs: &[usize]) -> [Vec<usize>; 2];
    /// Each tile's count, and the tiles with exactly and at least `count`.
    fn neighbor_counts(&self, live: &[usize], count: u32) -> (Vec<u32>, [Vec<usize>; 2]);
    fn grow(&self, tiles: &[usize]) -> Vec<usize>;
    fn chokepoints(&self) -> Vec<usize>;
    fn regions(&self) -> (usize, Vec<Vec<usize>>);
    fn steps(&self, from: usize, to: usize) -> Option<u64>;
    fn path(&self, from: usize, to: usize) -> Option<Steps>;
    fn approach(&self, from: usize, to: usize) -> Steps;
    fn straightest_path(&self, from: usize, to: usize) -> Option<Steps>;
    fn nearest(&self, from: usize, targets: &[usize]) -> Option<Found>;
    fn distances(&self, sources: &[usize]) -> Vec<Option<u64>>;
    fn flow(&self, goals: &[usize]) -> Vec<Option<usize>>;
    /// For each of `goals`, the step from every tile.
    fn routes(&self, goals: &[usize]) -> Vec<Vec<Option<usize>>>;
    fn follow(&self, from: usize, route: &[usize]) -> Result<usize, String>;
    fn plan(&self, errand: &Errand) -> Option<(Steps, Vec<Action>, u64)>;
    /// These three first run part of another search, whose state must leave no trace.
    fn sliced_path(&self, from: usize, to: usize) -> Sliced;
    fn sliced_nearest(&self, from: usize, targets: &[usize])
    -> (Option<Found>, Vec<Option<usize>>);
    fn sliced_plan(&self, errand: &Errand) -> Sliced;
}

pub fn tile<B: Board>(index: usize) -> Tile<B> {
    Tile::from_index(index).unwrap()
}

pub fn set<B: Board>(tiles: &[usize]) -> HexSet<B> {
    let mut set = HexSet::EMPTY;
    for &index in tiles {
        set.insert(tile(index));
    }
    set
}

pub fn each<T>(len: usize, value: &dyn Fn(usize) -> T) -> Vec<T> {
    (0..len).map(value).collect()
}

fn members(len: usize, contains: &dyn Fn(usize) -> bool) -> Vec<usize> {
    (0..len).filter(|&index| contains(index)).collect()
}

pub fn list<B: Board>(set: &HexSet<B>) -> Vec<usize> {
    members(B::LEN, &|index| set.contains(tile(index)))
}

pub fn steps<B: Board>(path: &Path<B>) -> Steps {
    let (mut tiles, mut steps) = (path.tiles(), Vec::new());
    for direction in path.directions() {
        steps.push((direction.index(), tiles.next().unwrap().index()));
    }
    assert_eq!((path.len(), path.is_empty(), tiles.len()), (steps.len(), steps.is_empty(), 0));
    steps
}

pub fn directions(flow: &[Option<HexDirection>]) -> Vec<Option<usize>> {
    flow.iter().map(|way| way.map(HexDirection::index)).collect()
}

pub fn finish<T: Into<u64>>(poll: &mut dyn FnMut() -> Poll<Option<T>>) -> Option<u64> {
    loop {
        if let Poll::Ready(answer) = poll() {
            return answer.map(Into::into);
        }
    }
}

impl Errand {
    pub fn pose<B: Board>(&self) -> Pose {
        Pose::new(tile::<B>(self.from).hex(), HexDirection::ALL[self.facing])
    }

    pub fn arrive(&self) -> Option<HexDirection> {
        self.arrive.map(|index| HexDirection::ALL[index])
    }
}

impl<B: Board, const WALLS: bool, const WRAPS: bool> Subject for Terrain<'_, B, WALLS, WRAPS> {
    fn flood(&self, from: usize) -> Vec<usize> {
        list(&Self::flood(*self, tile(from)))
    }

    fn flood_all(&self, sources: &[usize]) -> Vec<usize> {
        list(&Self::flood_all(*self, set(sources)))
    }

    fn exits(&self, from: usize) -> Vec<usize> {
        Self::exits(*self, tile(from)).iter().map(HexDirection::index).collect()
    }

    fn neighbor(&self, from: usize, way: usize) -> Option<usize> {
        Self::neighbor(*self, tile(from), HexDirection::ALL[way]).map(Tile::index)
    }

    fn within(&self, from: usize, steps: u32) -> Vec<usize> {
        list(&Self::within(*self, tile(from), steps))
    }

    fn territory(&self, ours: &[usize], theirs: &[usize]) -> Vec<usize> {
        list(&Self::territory(*self, set(ours), set(theirs)))
    }

    fn territories(&self, ours: &[usize], theirs: &[usize]) -> [Vec<usize>; 2] {
        let (ours, theirs) = Self::territories(*self, set(ours), set(theirs));
        [list(&ours), list(&theirs)]
    }

    fn neighbor_counts(&self, live: &[usize], count: u32) -> (Vec<u32>, [Vec<usize>; 2]) {
        let counts = Self::neighbor_counts(*self, set(live));
        let sets = [counts.exactly(count), counts.at_least(count)];
        assert!(sets[0].is_subset(HexSet::ALL) && sets[1].is_subset(HexSet::ALL));
        (each(B::LEN, &|index| counts.at(tile(index))), [list(&sets[0]), list(&sets[1])])
    }

    fn grow(&self, tiles: &[usize]) -> Vec<usize> {
        list(&Self::grow(*self, set(tiles)))
    }

    fn chokepoints(&self) -> Vec<usize> {
        list(&Self::chokepoints(*self))
    }

    fn regions(&self) -> (usize, Vec<Vec<usize>>) {
        let (mut regions, mut found) = (Self::regions(*self), Vec::new());
        let len = regions.len();
        while let Some(region) = regions.next() {
            found.push(region.iter().map(Tile::index).collect());
        }
        (len, found)
    }

    fn steps(&self, from: usize, to: usize) -> Option<u64> {
        Self::steps(*self, tile(from), tile(to)).map(u64::from)
    }

    fn path(&self, from: usize, to: usize) -> Option<Steps> {
        Some(steps(&Self::path(*self, tile(from), tile(to))?))
    }

    fn approach(&self, from: usize, to: usize) -> Steps {
        steps(&Self::approach(*self, tile(from), tile(to)))
    }

    fn straightest_path(&self, from: usize, to: usize) -> Option<Steps> {
        Some(steps(&Self::straightest_path(*self, tile(from), tile(to))?))
    }

    fn nearest(&self, from: usize, targets: &[usize]) -> Option<Found> {
        let found = Self::nearest(*self, tile(from), set(targets))?;
        Some((found.steps.into(), found.tile.index(), found.first_step.map(HexDirection::index)))
    }

    fn distances(&self, sources: &[usize]) -> Vec<Option<u64>> {
        let field = Self::distances(*self, set(sources));
        each(B::LEN, &|index| field.at(tile(index)).map(u64::from))
    }

    fn flow(&self, goals: &[usize]) -> Vec<Option<usize>> {
        directions(Self::flow(*self, set(goals)).as_slice())
    }

    fn routes(&self, goals: &[usize]) -> Vec<Vec<Option<usize>>> {
        let routes = Self::routes(*self);
        let toward = |to| directions(&each(B::LEN, &|from| routes.step(tile(from), tile(to))));
        each(goals.len(), &|index| toward(goals[index]))
    }

    fn follow(&self, from: usize, route: &[usize]) -> Result<usize, String> {
        let route = each(route.len(), &|step| HexDirection::ALL[route[step]]);
        match self.try_follow(tile(from), &route) {
            Ok(end) => Ok(end.index()),
            Err(error) => Err(format!("{:?}", error.obstacle)),
        }
    }

    fn plan(&self, errand: &Errand) -> Option<(Steps, Vec<Action>, u64)> {
        let plan =
            Self::plan(*self, errand.pose::<B>(), tile(errand.to), errand.arrive(), errand.costs)?;
        Some((steps(plan.path()), drain(plan.actions()), plan.cost()))
    }

    fn sliced_path(&self, from: usize, to: usize) -> Sliced {
        let mut search = Search::new();
        search.start(tile(B::LEN / 2), tile(from));
        _ = search.poll(*self, to as u32);
        search.start(tile(from), tile(to));
        let answer = finish(&mut || search.poll(*self, 1));
        (answer, directions(&each(B::LEN, &|index| search.step_from(*self, tile(index)))))
    }

    fn sliced_nearest(
        &self,
        from: usize,
        targets: &[usize],
    ) -> (Option<Found>, Vec<Option<usize>>) {
        let (mut search, targets) = (NearestSearch::new(), set(targets));
        search.start(tile(B::LEN / 2));
        _ = search.poll(*self, &!targets, from as u32 % 8);
        search.start(tile(from));
        while search.poll(*self, &targets, 1).is_pending() {}
        let Poll::Ready(found) = search.poll(*self, &targets, 0) else { unreachable!() };
        let found = found.map(|found| {
            (found.steps.into(), found.tile.index(), found.first_step.map(HexDirection::index))
        });
        (found, directions(&each(B::LEN, &|index| search.step_from(*self, tile(index)))))
    }

    fn sliced_plan(&self, errand: &Errand) -> Sliced {
        let mut search = PlanSearch::new();
        search.start(errand.pose::<B>(), tile(B::LEN / 2), None, MotionCosts { step: 1, turn: 9 });
        _ = search.poll(*self, errand.to as u32);
        search.start(errand.pose::<B>(), tile(errand.to), errand.arrive(), errand.costs);
        let answer = finish(&mut || search.poll(*self, 1));
        (answer, directions(&each(B::LEN, &|index| search.step_from(*self, tile(index)))))
    }
}
