//! As near as one can get.

use crate::board::{Board, Tile};
use crate::search::engines::levels::Mark;
use crate::search::engines::wave::Wave;
use crate::search::{Path, Terrain};
use crate::set::HexSet;
use crate::set::words::{add_bits, word_at};
use crate::support::in_place::{Filled, Room, in_place};

impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// The [`path`](Self::path) to `to` or, if that is blocked or shut in, to the nearest tile to it
    /// that can be reached. It is empty if `from` is as near as any.
    ///
    /// Nearness is the distance with nothing in the way, across seams too. Of several tiles as
    /// near, it takes the one with the fewest steps from `from`, and then the first in reading order.
    ///
    /// ```
    /// use hex_core::{Terrain, board, hex_set, route, tile};
    ///
    /// board!(Lane = rhombus(5, 1));
    /// let open = hex_set!(Lane, "###.#");
    /// let path = Terrain::new(&open).approach(tile!(Lane, 0, 0), tile!(Lane, 4, 0));
    /// assert_eq!(path.directions(), route!(E * 2));
    /// ```
    #[must_use]
    #[doc(alias = "partial_path", alias = "closest")]
    pub const fn approach(self, from: Tile<B>, to: Tile<B>) -> Path<B> {
        in_place!(|room| self.approach_in(from, to, room))
    }

    #[inline(never)]
    const fn approach_in(
        self,
        from: Tile<B>,
        to: Tile<B>,
        room: Room<'_, Path<B>>,
    ) -> Filled<'_, Path<B>> {
        let filled = room.fill(Path::empty(from));
        let is_found: bool = self.find_path(self.end_of_approach(from, to), filled.0);
        debug_assert!(is_found, "the end of an approach can be reached");
        filled
    }

    /// Not inlined, so that its scratch space and the path's are not on the stack together.
    #[inline(never)]
    const fn end_of_approach(self, from: Tile<B>, to: Tile<B>) -> Tile<B> {
        let reached = self.flood(from);
        if reached.contains(to) {
            return to;
        }
        let ends =
            if WRAPS { self.nearest_across_seams(&reached, to) } else { nearest(&reached, to) };
        match self.first_among(&mut Wave::new(), from, &ends) {
            Some((end, _)) => end,
            None => from,
        }
    }

    /// Those of `tiles` that are nearest to `to`. A board that wraps has no holes, so a wave over
    /// all of it measures distance.
    #[inline]
    const fn nearest_across_seams(self, tiles: &HexSet<B>, to: Tile<B>) -> HexSet<B> {
        let mut world = self.without_walls();
        world.open = B::ALL_WORDS;
        let (mut wave, mut nearest, mut is_found) = (Wave::<B>::new(), HexSet::EMPTY, false);
        wave.start_among(world.open(), HexSet::EMPTY.with(to).words());
        while !is_found && wave.advance() {
            while let Some((index, bits)) = wave.next(world, Mark::NONE) {
                let hits = bits & word_at(tiles.words(), index);
                add_bits(nearest.words_mut(), index, hits);
                is_found |= hits != 0;
            }
        }
        nearest
    }
}

/// Those of `tiles` that are nearest to `to`, which is not among them.
#[inline]
const fn nearest<B: Board>(tiles: &HexSet<B>, to: Tile<B>) -> HexSet<B> {
    // It looks back from `to` in reading order and then on, until the rows alone are too far.
    let (mut least, mut ends, mut side) = (u32::MAX, [to.index(); 2], 0);
    while side < 2 {
        let stride = if side == 0 { usize::MAX } else { 1 };
        while let Some(tile) = Tile::<B>::from_index(ends[side].wrapping_add(stride)) {
            if tile.hex().r.abs_diff(to.hex().r) as u32 > least {
                break;
            }
            let distance = tile.hex().distance(to.hex());
            if distance < least && tiles.contains(tile) {
                least = distance;
            }
            ends[side] = tile.index();
        }
        side += 1;
    }
    let (mut nearest, [mut index, last]) = (HexSet::EMPTY, ends);
    while index <= last {
        let tile = Tile::numbered(index);
        if tile.hex().distance(to.hex()) == least && tiles.contains(tile) {
            nearest.insert(tile);
        }
        index += 1;
    }
    nearest
}
