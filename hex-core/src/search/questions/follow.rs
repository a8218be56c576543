//! Checking a route against a board and its obstacles.

use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::search::price::Prices;
use crate::search::{Obstacle, RouteError, Terrain};

impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// Where `route` leads from `start`. In a const, it checks the route at compile time.
    ///
    /// ```compile_fail,E0080
    /// use hex_core::{HexSet, Terrain, Tile, board, route, tile};
    ///
    /// board!(Small = hexagon(1));
    /// // step 2 of the route, E from (1, 0), leaves the board
    /// const END: Tile<Small> = Terrain::new(&HexSet::ALL).follow(tile!(Small, 0, 0), &route!(E * 2));
    /// ```
    ///
    /// # Panics
    /// If a step leaves the board, hits a wall or enters a blocked tile, with a message that names
    /// the step.
    #[must_use]
    #[track_caller]
    pub const fn follow(self, start: Tile<B>, route: &[HexDirection]) -> Tile<B> {
        match self.try_follow(start, route) {
            Ok(tile) => tile,
            Err(error) => error.message().panic(),
        }
    }

    /// [`follow`](Self::follow), without the panic.
    ///
    /// ```
    /// use hex_core::{HexSet, Obstacle, Terrain, board, route, tile};
    ///
    /// board!(Small = hexagon(1));
    /// let error = Terrain::new(&HexSet::ALL).try_follow(tile!(Small, 0, 0), &route!(E * 2));
    /// assert!(error.is_err_and(|error| (error.index, error.obstacle) == (1, Obstacle::Rim)));
    /// ```
    ///
    /// # Errors
    /// If a step leaves the board, hits a wall or enters a blocked tile.
    pub const fn try_follow(
        self,
        start: Tile<B>,
        route: &[HexDirection],
    ) -> Result<Tile<B>, RouteError> {
        self.follow_over(start, route, None)
    }

    /// [`try_follow`](Self::try_follow), where `prices` may forbid a step too.
    #[inline]
    pub(in crate::search) const fn follow_over(
        self,
        start: Tile<B>,
        route: &[HexDirection],
        prices: Option<Prices<'_>>,
    ) -> Result<Tile<B>, RouteError> {
        let (mut tile, mut index) = (start, 0);
        while index < route.len() {
            let direction = route[index];
            let obstacle = match Tile::at_bit(self.step(tile.bit(), direction)) {
                Some(next) if !self.may_end_at(start, next) => Obstacle::BlockedTile,
                Some(next) => match prices {
                    Some(prices)
                        if prices.step(tile.index(), direction, next.index()).is_none() =>
                    {
                        Obstacle::Forbidden
                    }
                    _ => {
                        (tile, index) = (next, index + 1);
                        continue;
                    }
                },
                None => match Tile::<B>::at_bit(self.without_walls().step(tile.bit(), direction)) {
                    Some(_) => Obstacle::Wall,
                    None => Obstacle::Rim,
                },
            };
            let (from, flat) = (tile.hex(), B::SHAPE.flat);
            return Err(RouteError { index, from, direction, obstacle, flat });
        }
        Ok(tile)
    }
}
