//! The tiles that hold a region together.

use crate::board::{Board, Tile};
use crate::map::HexMap;
use crate::search::Terrain;
use crate::search::engines::depth_first::{DepthFirst, Move};
use crate::set::HexSet;

/// A tile's place in the tree of a depth-first search.
#[derive(Clone, Copy)]
struct Depths {
    own: u16,
    /// The least depth that a step from the tile, or from one below it, leads to.
    least: u16,
}

impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// The open tiles whose loss would split their [region](Self::regions): the doors of a level, or
    /// the pieces that may not move in Hive. One pass finds them all, in five bytes a tile.
    ///
    /// ```
    /// use hex_core::{Terrain, board, hex_set};
    ///
    /// board!(Lane = rhombus(7, 1));
    /// assert_eq!(Terrain::new(&hex_set!(Lane, "####.##")).chokepoints(), hex_set!(Lane, ".##...."));
    /// ```
    #[must_use]
    #[doc(alias = "articulation_points", alias = "cut_vertices")]
    pub const fn chokepoints(self) -> HexSet<B> {
        let mut depths: HexMap<B, Depths> = HexMap::filled(Depths { own: 0, least: 0 });
        let (mut chokepoints, mut search, mut roots) =
            (HexSet::EMPTY, DepthFirst::new(), Tile::all());
        while let Some(root) = roots.next() {
            if !search.start(self, root) {
                continue;
            }
            let mut root_has_branch: bool = false;
            while let Some((kind, from, to)) = search.next(self) {
                let (here, there) = (*depths.at(from), *depths.at(to));
                match kind {
                    Move::Down => depths.set(to, Depths { own: here.own + 1, least: here.own + 1 }),
                    Move::Across if there.own < here.least => depths.at_mut(from).least = there.own,
                    Move::Up if here.least < there.least => depths.at_mut(to).least = here.least,
                    // This branch hangs on `to` alone. Above the root is nothing, so that needs two.
                    Move::Up if here.least >= there.own => {
                        if there.own > 0 || core::mem::replace(&mut root_has_branch, true) {
                            chokepoints.insert(to);
                        }
                    }
                    Move::Across | Move::Up => {}
                }
            }
        }
        chokepoints
    }
}
