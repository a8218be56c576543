//! Searches with an answer for every tile.

use crate::board::Board;
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::search::engines::levels::Mark;
use crate::search::engines::wave::{LevelWave, Wave, for_each_tile};
use crate::search::{DistanceField, Terrain};
use crate::set::HexSet;
use crate::support::in_place::{Filled, Room, in_place};

impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// The fewest steps to each tile from any of `sources`, which count as open.
    ///
    /// ```
    /// use hex_core::{Terrain, board, hex_set, tile};
    ///
    /// board!(Lane = rhombus(4, 1));
    /// let field = Terrain::new(&hex_set!(Lane, "###.")).distances(tile!(Lane, 0, 0).into());
    /// assert_eq!([field.at(tile!(Lane, 2, 0)), field.at(tile!(Lane, 3, 0))], [Some(2), None]);
    /// ```
    #[must_use]
    #[doc(alias = "distance_field", alias = "bfs", alias = "dijkstra_map", alias = "multi_source")]
    pub const fn distances(self, sources: HexSet<B>) -> DistanceField<B> {
        in_place!(|room| self.distances_in(&sources, room))
    }

    #[inline(never)]
    const fn distances_in<'a>(
        self,
        sources: &HexSet<B>,
        room: Room<'a, DistanceField<B>>,
    ) -> Filled<'a, DistanceField<B>> {
        let filled = room
            .fill(const { DistanceField { steps: HexMap::filled(DistanceField::<B>::UNREACHED) } });
        let (steps, mut wave) = (filled.0.steps.as_mut_slice(), Wave::<B>::new());
        wave.start_among(self.open(), sources.words());
        while wave.advance() {
            let level = wave.level() as u16;
            while let Some((index, bits)) = wave.next(self, Mark::NONE) {
                for_each_tile!(index, bits, |_bit, tile| steps[tile] = level);
            }
        }
        filled
    }

    /// For each tile, the step toward the nearest of `goals`, in one byte a tile.
    ///
    /// The search starts at the goals, so they count as open. Ties go as in [`path`](Self::path).
    /// Goals, blocked tiles and tiles with no way have `None`.
    ///
    /// ```
    /// use hex_core::{HexDirection, HexMap, HexSet, Terrain, board, dir, tile};
    ///
    /// board!(Arena = hexagon(8));
    /// static HOMEWARD: HexMap<Arena, Option<HexDirection>> =
    ///     Terrain::new(&HexSet::ALL).flow(HexSet::EMPTY.with(tile!(Arena, 0, 0)));
    /// assert_eq!(HOMEWARD[tile!(Arena, 5, 0)], Some(dir!(W)));
    /// ```
    #[must_use]
    #[doc(alias = "flow_field", alias = "bfs")]
    pub const fn flow(self, goals: HexSet<B>) -> HexMap<B, Option<HexDirection>> {
        in_place!(|room| self.flow_in(&goals, room))
    }

    #[inline(never)]
    const fn flow_in<'a>(
        self,
        goals: &HexSet<B>,
        room: Room<'a, HexMap<B, Option<HexDirection>>>,
    ) -> Filled<'a, HexMap<B, Option<HexDirection>>> {
        let filled = room.fill(HexMap::filled(None));
        let steps = filled.0.as_mut_slice();
        let (mut wave, mut mark) = (LevelWave::<B>::new(), Mark::NONE);
        wave.start_among(self.open(), goals.words());
        while wave.advance() {
            let closer = mark;
            mark = mark.next();
            while let Some((index, bits)) = wave.next(self, mark) {
                for_each_tile!(index, if closer.0 == 0 { 0 } else { bits }, |bit, tile| {
                    if let Some((direction, _)) = wave.step_into(self, bit as u32, closer) {
                        steps[tile] = Some(direction);
                    }
                });
            }
        }
        filled
    }
}
