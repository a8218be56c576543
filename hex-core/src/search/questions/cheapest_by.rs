//! Searches whose steps are priced by the caller's rule, as they are met.

use crate::board::{Board, Tile};
use crate::search::engines::buckets::{Dijkstra, EveryPath, Findings, Place, search_from};
use crate::search::step::for_each_exit;
use crate::search::{Path, Reach, Step, Terrain};
use crate::support::in_place::{Filled, Room, in_place};

/// A rule can price each step differently, as a map of steps can.
type ByRule<'a, B> = Dijkstra<'a, B, [Option<u16>; 6], EveryPath>;

/// In these, `rule` gives the price of a [`Step`], or `None` to forbid it. It is asked only about
/// steps that the terrain allows, and about each once at most.
///
/// The answer is the cheapest if arriving later never lets one leave sooner, that is, if
/// `spent` plus the price never falls as `spent` grows. A tile is left only at its least
/// `spent`, so with a rule that breaks this, the answer may be a dearer way or none.
impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// [`cheapest_path`](Self::cheapest_path), with a rule in place of a map. It is not const.
    ///
    /// ```
    /// use hex_core::{HexMap, HexSet, Terrain, board, hex_map, route, tile};
    ///
    /// board!(Hill = hexagon(1));
    /// let height: HexMap<Hill, u16> = hex_map!(Hill, "
    ///      0 0
    ///     2 0 2
    ///      2 2", { '0' => 0, '2' => 2 });
    /// let (from, to) = (tile!(Hill, -1, 0), tile!(Hill, 1, 0));
    /// let (path, cost) = Terrain::new(&HexSet::ALL)
    ///     .cheapest_path_by(from, to, |step| Some(1 + height[step.to].saturating_sub(height[step.from])))
    ///     .unwrap();
    /// assert_eq!((path.directions(), cost), (&route!(SE, E, NE)[..], 3));
    /// ```
    #[must_use]
    #[doc(
        alias = "dijkstra",
        alias = "a_star",
        alias = "astar",
        alias = "shortest_path",
        alias = "pathfinding"
    )]
    pub fn cheapest_path_by(
        self,
        from: Tile<B>,
        to: Tile<B>,
        rule: impl FnMut(Step<B>) -> Option<u16>,
    ) -> Option<(Path<B>, u32)> {
        in_place!(|room| self.cheapest_path_by_in(from, to, rule, room))
    }

    #[inline(never)]
    fn cheapest_path_by_in(
        self,
        from: Tile<B>,
        to: Tile<B>,
        mut rule: impl FnMut(Step<B>) -> Option<u16>,
        room: Room<'_, Option<(Path<B>, u32)>>,
    ) -> Filled<'_, Option<(Path<B>, u32)>> {
        if !self.may_end_at(from, to) {
            return room.fill(None);
        }
        let mut findings: Findings<B> = Findings::new();
        let cost: Option<u32> = search_from!(from, self, findings, B::PerTile<u16>, 'search: |dijkstra: ByRule<'_, B>|
            for tile in dijkstra.settle() => {
                if tile.index == to.index() {
                    break 'search;
                }
                self.offer_by(&mut dijkstra, tile, &mut rule);
            },
            while dijkstra.advance(),
            then dijkstra.settled_total(to.index())
        );
        let Some(cost) = cost else { return room.fill(None) };
        let filled = room.fill(Some((Path::empty(from), cost)));
        if let Some((path, _)) = filled.0 {
            findings.marks.trace::<WRAPS>(to, path);
        }
        filled
    }

    /// [`reach`](Self::reach), with a rule in place of a map. It is not const.
    ///
    /// ```
    /// use hex_core::{HexSet, Terrain, board, hex_set, tile};
    ///
    /// board!(Lane = rhombus(6, 1));
    /// // A unit that enters a guarded tile must stop there.
    /// let guarded = hex_set!(Lane, "..#...");
    /// let reach = Terrain::new(&HexSet::ALL)
    ///     .reach_by(tile!(Lane, 0, 0), 4, |step| (!guarded.contains(step.from)).then_some(1));
    /// assert_eq!(reach.tiles(), hex_set!(Lane, "###..."));
    /// ```
    #[must_use]
    #[doc(alias = "dijkstra", alias = "movement_range", alias = "field_of_movement")]
    pub fn reach_by(
        self,
        from: Tile<B>,
        budget: u32,
        rule: impl FnMut(Step<B>) -> Option<u16>,
    ) -> Reach<B> {
        in_place!(|room| self.reach_by_in(from, budget, rule, room))
    }

    #[inline(never)]
    fn reach_by_in(
        self,
        from: Tile<B>,
        budget: u32,
        mut rule: impl FnMut(Step<B>) -> Option<u16>,
        room: Room<'_, Reach<B>>,
    ) -> Filled<'_, Reach<B>> {
        let filled = Reach::begin(from, room);
        let reach: &mut Reach<B> = filled.0;
        search_from!(from, self, reach.findings, B::PerTile<u16>, 'search: |dijkstra: ByRule<'_, B>|
            for tile in dijkstra.settle() => {
                reach.tiles.insert(Tile::numbered(tile.index));
                self.offer_by(&mut dijkstra, tile, &mut rule);
            },
            while dijkstra.advance() && dijkstra.now() <= budget,
            then _ = dijkstra
        );
        filled
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn offer_by(
        self,
        dijkstra: &mut ByRule<'_, B>,
        from: Place,
        rule: &mut impl FnMut(Step<B>) -> Option<u16>,
    ) {
        for_each_exit!(self, from.bit, |direction, bit| {
            if let Some(to) = dijkstra.unsettled(bit) {
                let step: Step<B> = Step {
                    from: Tile::numbered(from.index),
                    to: Tile::numbered(to.index),
                    direction,
                    spent: dijkstra.now(),
                };
                if let Some(price) = rule(step) {
                    dijkstra.offer::<WRAPS>(from, direction, to, price);
                }
            }
        });
    }
}
