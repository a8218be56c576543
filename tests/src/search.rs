//! Searches written the plain way, on tiles that are numbered in reading order.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use hex_core::{Board, HexSet, MotionCosts, Tile};

use crate::geometry::{self, Pair, STEPS, moved};

/// For each node, what reaching it costs, and which node and which of its exits led there.
pub type Ways = Vec<Option<(u64, Option<(usize, usize)>)>>;

/// Dijkstra's algorithm on any graph. It settles by cost and then by number, and a node keeps the
/// first way of its cost.
pub fn cheapest(
    nodes: usize,
    sources: &[(usize, u64)],
    exits: &dyn Fn(usize) -> Vec<Option<(usize, u64)>>,
) -> Ways {
    let (mut ways, mut queue): (Ways, _) = (vec![None; nodes], BinaryHeap::new());
    for &(node, cost) in sources {
        ways[node] = Some((cost, None));
        queue.push(Reverse((cost, node)));
    }
    while let Some(Reverse((cost, node))) = queue.pop() {
        for (exit, step) in exits(node).into_iter().enumerate() {
            let Some((next, price)) = step else { continue };
            if ways[next].is_none_or(|(known, from)| from.is_some() && cost + price < known) {
                ways[next] = Some((cost + price, Some((node, exit))));
                queue.push(Reverse((cost + price, next)));
            }
        }
    }
    ways
}

/// A cost map, as a plain list.
#[derive(Debug)]
pub enum Costs {
    /// For entering each tile.
    Tiles(Vec<u16>),
    /// For each step out of each tile.
    Steps(Vec<[Option<u16>; 6]>),
    /// For entering each tile, with whether each step out of it is allowed.
    OneWay(Vec<(u8, [bool; 6])>),
}

impl Costs {
    /// The price of the step from a tile in a direction, which enters `to`.
    #[must_use]
    pub fn price(&self, from: usize, direction: usize, to: usize) -> Option<u16> {
        match self {
            Self::Tiles(prices) => Some(prices[to]),
            Self::Steps(prices) => prices[from][direction],
            Self::OneWay(tiles) => tiles[from].1[direction].then_some(tiles[to].0.into()),
        }
    }
}

/// The price of the step from a tile, in a direction, into a tile.
pub type Toll<'a> = &'a dyn Fn(usize, usize, usize) -> Option<u16>;

/// A terrain, as plain lists.
#[derive(Debug)]
pub struct Ground {
    /// Each tile's position.
    pub places: Vec<Pair>,
    /// Whether each tile is open.
    pub open: Vec<bool>,
    /// Where each step leads, open or not, unless a wall or the rim stops it.
    pub beyond: Vec<[Option<usize>; 6]>,
    /// Whether a wall stops each step.
    pub walled: Vec<[bool; 6]>,
    /// The offsets to the board itself, and to the copies around it.
    pub copies: Vec<Pair>,
    numbers: BTreeMap<Pair, usize>,
}

impl Ground {
    /// Each wall is the positions on its two sides. Each of `periods` leads to a copy of the board.
    #[must_use]
    pub fn new<B: Board>(open: &HexSet<B>, walls: &[[Pair; 2]], periods: &[Pair]) -> Self {
        let tiles = Tile::all().map(|tile| (geometry::pair(tile.hex()), open.contains(tile)));
        Self::of_tiles(tiles.unzip(), walls, periods)
    }

    fn of_tiles(
        (places, open): (Vec<Pair>, Vec<bool>),
        walls: &[[Pair; 2]],
        periods: &[Pair],
    ) -> Self {
        let numbers: BTreeMap<Pair, usize> = places.iter().copied().zip(0..).collect();
        let walls: BTreeSet<_> = walls.iter().flat_map(|&[a, b]| [(a, b), (b, a)]).collect();
        let copies = periods.iter().fold(vec![(0, 0)], |copies, &period| {
            copies
                .iter()
                .flat_map(|&copy| [0, 1, -1].map(|times| moved(copy, period, times)))
                .collect()
        });
        // A wall on a seam stands in every copy of the board.
        let step = |from: Pair, to: Pair| {
            let copy = *copies.iter().find(|&&copy| numbers.contains_key(&moved(to, copy, 1)))?;
            let there = (moved(from, copy, 1), moved(to, copy, 1));
            Some((numbers[&there.1], walls.contains(&(from, to)) || walls.contains(&there)))
        };
        let steps = places.iter().map(|&at| STEPS.map(|way| step(at, moved(at, way, 1))));
        let passable = |step: Option<(usize, bool)>| Some(step.filter(|step| !step.1)?.0);
        let is_walled = |step: Option<(usize, bool)>| step.is_some_and(|step| step.1);
        let (beyond, walled) = steps.map(|six| (six.map(passable), six.map(is_walled))).unzip();
        Self { places, open, beyond, walled, copies, numbers }
    }

    /// The tile at a position.
    #[must_use]
    pub fn number(&self, place: Pair) -> Option<usize> {
        self.numbers.get(&place).copied()
    }

    /// The open tile that a step enters.
    #[must_use]
    pub fn enter(&self, tile: usize, direction: usize) -> Option<usize> {
        self.beyond[tile][direction].filter(|&next| self.open[next])
    }

    /// The open tile that a step enters and its price, unless the step is forbidden.
    #[must_use]
    pub fn priced(&self, tile: usize, direction: usize, toll: Toll) -> Option<(usize, u64)> {
        let next = self.enter(tile, direction)?;
        Some((next, toll(tile, direction, next)?.into()))
    }

    /// The cheapest ways from `sources`.
    #[must_use]
    pub fn ways(&self, sources: &[usize], toll: Toll) -> Ways {
        let sources: Vec<_> = sources.iter().map(|&tile| (tile, 0)).collect();
        cheapest(self.open.len(), &sources, &|tile| {
            (0..6).map(|way| self.priced(tile, way, toll)).collect()
        })
    }

    /// The fewest steps to each tile.
    #[must_use]
    pub fn steps(&self, sources: &[usize]) -> Vec<Option<u64>> {
        totals(&self.ways(sources, &|_, _, _| Some(1)))
    }

    /// The lowest direction from `tile` that leads to a tile with this total, and that tile.
    #[must_use]
    pub fn step_to(
        &self,
        tile: usize,
        totals: &[Option<u64>],
        total: u64,
    ) -> Option<(usize, usize)> {
        let mut steps = self.beyond[tile].into_iter().enumerate();
        steps.find_map(|(way, next)| Some((way, next.filter(|&next| totals[next] == Some(total))?)))
    }

    /// The steps of the shortest path that takes the lowest direction at every tie.
    #[must_use]
    pub fn path(&self, from: usize, to: usize) -> Option<Vec<(usize, usize)>> {
        let left = self.steps(&[to]);
        let (steps, mut tile) = (self.steps(&[from])[to]?, from);
        let step = |steps| {
            let step = self.step_to(tile, &left, steps)?;
            tile = step.1;
            Some(step)
        };
        (0..steps).rev().map(step).collect()
    }

    /// The cost of each pose, numbered as six for each tile.
    #[must_use]
    pub fn pose_costs(
        &self,
        start: usize,
        MotionCosts { step, turn }: MotionCosts,
        toll: Toll,
    ) -> Vec<Option<u64>> {
        totals(&cheapest(6 * self.open.len(), &[(start, 0)], &|pose| {
            let (tile, facing) = (pose / 6, pose % 6);
            let turned = |by| Some((6 * tile + (facing + by) % 6, turn.into()));
            vec![
                turned(1),
                turned(5),
                self.priced(tile, facing, toll)
                    .map(|(next, toll)| (6 * next + facing, toll + u64::from(step))),
            ]
        }))
    }

    /// Sight, by its definition.
    #[must_use]
    pub fn sees(&self, a: usize, b: usize) -> bool {
        let is_clear = |step: &[Pair]| match [0, 1].map(|end| self.numbers.get(&step[end])) {
            [Some(&from), Some(&to)] => {
                self.beyond[from].contains(&Some(to)) && (to == b || self.open[to])
            }
            _ => false,
        };
        geometry::lines(self.places[a], self.places[b])
            .iter()
            .any(|line| line.windows(2).all(is_clear))
    }
}

/// The cost of each way.
#[must_use]
pub fn totals(ways: &Ways) -> Vec<Option<u64>> {
    ways.iter().map(|way| way.map(|(cost, _)| cost)).collect()
}
