//! Seeded levels, and the model that searches them.

use fastrand::Rng;
use hex_core::{Board, HexSet, Path, Tile};
use hex_tests::search::{Ground, cheapest, totals};
use hex_tests::support::{random_set, random_tile};

/// Either end may be blocked, and they may be the same tile.
pub struct Level<B: Board> {
    pub open: HexSet<B>,
    pub ground: Ground,
    pub from: Tile<B>,
    pub goal: Tile<B>,
}

pub fn on_levels<B: Board>(count: usize, mut check: impl FnMut(Level<B>, &mut Rng)) {
    let rng = &mut Rng::with_seed(28);
    for percent in [100, 95, 85, 70, 55].into_iter().cycle().take(count) {
        let (open, from, goal) = (random_set(rng, percent), random_tile(rng), random_tile(rng));
        check(Level { open, ground: Ground::new(&open, &[], &[]), from, goal }, rng);
    }
}

/// A tile's number, and one of `states`.
pub type Node = (usize, usize);

impl<B: Board> Level<B> {
    /// The least cost of the goal in any of `states`, from the start in the `first`.
    pub fn least_cost(
        &self,
        states: usize,
        first: usize,
        moves: impl Fn(Node) -> Vec<(Node, u64)>,
    ) -> Option<u32> {
        let exits = |node: usize| {
            let number = |((tile, state), price)| Some((tile * states + state, price));
            moves((node / states, node % states)).into_iter().map(number).collect()
        };
        let costs =
            totals(&cheapest(B::LEN * states, &[(self.from.index() * states + first, 0)], &exits));
        costs[self.goal.index() * states..][..states]
            .iter()
            .flatten()
            .min()
            .map(|&cost| cost as u32)
    }

    /// Checks that `path` is a shortest one among those that enter only tiles that `fit`.
    pub fn check_path(&self, path: Option<&Path<B>>, fits: impl Fn(usize) -> bool) {
        let steps = self.ground.ways(&[self.from.index()], &|_, _, to| fits(to).then_some(1));
        assert_eq!(path.map(|path| path.len() as u64), totals(&steps)[self.goal.index()]);
        if let Some(path) = path {
            assert_eq!(
                (path.start(), path.tiles().last().unwrap_or(self.from)),
                (self.from, self.goal)
            );
            assert!(path.tiles().all(|tile| fits(tile.index())));
        }
    }
}
