//! All that a budget buys, and the way to each tile of it.

use core::fmt;

use crate::board::{Board, Tile};
use crate::search::Path;
use crate::search::engines::buckets::Findings;
use crate::set::HexSet;
use crate::support::in_place::{Filled, Room, in_place};

/// The answer of [`Terrain::reach`](crate::Terrain::reach), in about five bytes a tile.
///
/// ```
/// use hex_core::{HexMap, HexSet, Reach, Terrain, board, tile};
///
/// board!(Field = hexagon(4));
/// static FIRST_MOVES: Reach<Field> =
///     Terrain::new(&HexSet::ALL).reach(tile!(Field, 0, 0), 4, &HexMap::filled(2));
/// assert_eq!(FIRST_MOVES.tiles().len(), 19);
/// assert_eq!(FIRST_MOVES.at(tile!(Field, 2, 0)), Some(4));
/// assert_eq!(FIRST_MOVES.path_to(tile!(Field, 3, 0)), None);
/// ```
#[derive(Clone, Copy)]
pub struct Reach<B: Board> {
    pub(in crate::search) start: Tile<B>,
    pub(in crate::search) tiles: HexSet<B>,
    /// They mean something only for `tiles`.
    pub(in crate::search) findings: Findings<B>,
}

impl<B: Board> Reach<B> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::search) const fn begin(start: Tile<B>, room: Room<'_, Self>) -> Filled<'_, Self> {
        // Unoptimized, each constructor would keep a copy on the stack. Optimized, a const would be
        // written whole.
        let filled = if const { cfg!(debug_assertions) } {
            room.fill(const { Self::blank() })
        } else {
            room.fill(Self::blank())
        };
        filled.0.start = start;
        filled
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn blank() -> Self {
        Self { start: Tile::FIRST, tiles: HexSet::EMPTY, findings: Findings::new() }
    }

    /// Every tile that the budget pays for, with the start.
    #[inline]
    #[must_use]
    pub const fn tiles(&self) -> HexSet<B> {
        self.tiles
    }

    /// What the cheapest way to `tile` costs, or `None` if the budget does not pay for it.
    #[inline]
    #[must_use]
    pub const fn at(&self, tile: Tile<B>) -> Option<u32> {
        if self.tiles.contains(tile) {
            self.findings.totals.get(tile.index()).copied()
        } else {
            None
        }
    }

    /// The cheapest way to `tile`, or `None` if the budget does not pay for it. It takes no search,
    /// only a walk along the path.
    #[inline]
    #[must_use]
    pub const fn path_to(&self, tile: Tile<B>) -> Option<Path<B>> {
        in_place!(|room| self.trace(tile, room))
    }

    #[inline(never)]
    const fn trace<'a>(
        &self,
        tile: Tile<B>,
        room: Room<'a, Option<Path<B>>>,
    ) -> Filled<'a, Option<Path<B>>> {
        if !self.tiles.contains(tile) {
            return room.fill(None);
        }
        let filled = room.fill(Some(Path::empty(self.start)));
        if let Some(path) = filled.0 {
            self.findings.marks.trace::<true>(tile, path);
        }
        filled
    }
}

impl<B: Board> fmt::Debug for Reach<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self).finish()
    }
}
