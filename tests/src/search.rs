//! Searches written the plain way, on ordered maps of positions.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use hex_core::{Board, Hex, HexDirection, HexSet, MotionCosts, Tile};

use crate::geometry::{self, Pair};

/// Dijkstra's algorithm on any graph: the cost of each node that `sources` reach.
pub fn cheapest<N: Copy + Ord>(
    sources: impl IntoIterator<Item = N>,
    exits: impl Fn(N) -> Vec<(N, u64)>,
) -> BTreeMap<N, u64> {
    let mut costs: BTreeMap<N, u64> = BTreeMap::new();
    let mut queue: BinaryHeap<Reverse<(u64, N)>> =
        sources.into_iter().map(|n| Reverse((0, n))).collect();
    while let Some(Reverse((cost, node))) = queue.pop() {
        if *costs.entry(node).or_insert(u64::MAX) == u64::MAX {
            costs.insert(node, cost);
            queue
                .extend(exits(node).into_iter().map(|(next, price)| Reverse((cost + price, next))));
        }
    }
    costs
}

/// Whether a step may be taken from a tile, in a direction, to the tile there.
pub type Passable<'a, B> = &'a dyn Fn(Tile<B>, HexDirection, Tile<B>) -> bool;

/// The steps that may be taken from `tile`, in index order.
pub fn exits<B: Board>(tile: Tile<B>, passable: Passable<'_, B>) -> Vec<(HexDirection, Tile<B>)> {
    HexDirection::ALL
        .into_iter()
        .filter_map(|direction| {
            Some((direction, Tile::new(tile.hex().checked_neighbor(direction)?)?))
        })
        .filter(|&(direction, next)| passable(tile, direction, next))
        .collect()
}

/// The fewest steps to each tile that `sources` reach.
pub fn steps<B: Board>(
    sources: impl IntoIterator<Item = Tile<B>>,
    passable: Passable<'_, B>,
) -> BTreeMap<Tile<B>, u64> {
    cheapest(sources, |tile| exits(tile, passable).into_iter().map(|(_, next)| (next, 1)).collect())
}

/// The cost of each pose that a bot can reach.
pub fn pose_costs<B: Board>(
    start: (Tile<B>, HexDirection),
    costs: MotionCosts,
    passable: Passable<'_, B>,
) -> BTreeMap<(Tile<B>, HexDirection), u64> {
    cheapest([start], |(tile, facing)| {
        let ahead = exits(tile, passable).into_iter().filter(|(direction, _)| *direction == facing);
        let turns = [facing + 1, facing - 1].map(|turned| ((tile, turned), costs.turn.into()));
        ahead.map(|(_, next)| ((next, facing), costs.step.into())).chain(turns).collect()
    })
}

/// Sight, by its definition.
#[must_use]
pub fn sees<B: Board>(open: &HexSet<B>, a: Tile<B>, b: Tile<B>) -> bool {
    let (a, b): (Pair, Pair) = (geometry::pair(a.hex()), geometry::pair(b.hex()));
    let is_open = |at: &Pair| -> bool {
        geometry::hex(*at)
            .and_then(|hex: Hex| Tile::new(hex))
            .is_some_and(|tile| open.contains(tile))
    };
    geometry::lines(a, b)
        .iter()
        .any(|line| line.iter().all(|at| *at == a || *at == b || is_open(at)))
}
