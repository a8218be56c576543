//! The nearest of some targets.

use crate::board::{Board, Tile};
use crate::coord::HexDirection;

/// The answer of [`Terrain::nearest`](crate::Terrain::nearest).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Nearest<B: Board> {
    /// The target.
    pub tile: Tile<B>,
    /// How many steps away it is.
    pub steps: u32,
    /// The first step of the [`path`](crate::Terrain::path) to it; `None` if the start is the target.
    pub first_step: Option<HexDirection>,
}
