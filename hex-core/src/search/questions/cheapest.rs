//! Searches over ground that costs more in some places than in others.

use crate::board::{Board, Tile};
use crate::coord::HexDirection;
use crate::map::HexMap;
use crate::search::engines::buckets::{
    Aim, Buckets, CostsTo, Dijkstra, EveryPath, Findings, Flow, Links, Marks, OnePath, Place,
    search_from,
};
use crate::search::price::Prices;
use crate::search::{CostField, Path, Price, Reach, Terrain};
use crate::set::HexSet;
use crate::set::words::has_bit;
use crate::support::in_place::{Filled, Room, in_place};

/// In these, `costs` has a [`Price`] for entering each tile, or for each step out of it. A start is
/// free. A sum cannot overflow: 65,534 steps of `u16::MAX` fit a `u32`.
impl<B: Board, const WALLS: bool, const WRAPS: bool> Terrain<'_, B, WALLS, WRAPS> {
    /// A cheapest path from `from` to `to` and its cost, or `None` if there is no way.
    /// [`CostSearch`](crate::CostSearch) finds one as cheap in slices, and can repair it.
    ///
    /// Where several neighbors lead into a tile equally cheaply, the path comes from the one that
    /// is itself cheapest to reach, and then from the first in reading order. Each run of steps
    /// that cost nothing is as short as such steps allow.
    ///
    /// ```
    /// use hex_core::{HexSet, Terrain, board, hex_map, route, tile};
    ///
    /// board!(Small = hexagon(1));
    /// let costs = hex_map!(Small, "
    ///      ~ ~
    ///     . ~ .
    ///      . .", { '.' => 1, '~' => 5 });
    /// let (from, to) = (tile!(Small, -1, 0), tile!(Small, 1, 0));
    /// let (path, cost) = Terrain::new(&HexSet::ALL).cheapest_path(from, to, &costs).unwrap();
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
    pub const fn cheapest_path<P: Price>(
        self,
        from: Tile<B>,
        to: Tile<B>,
        costs: &HexMap<B, P>,
    ) -> Option<(Path<B>, u32)> {
        in_place!(|room| self.cheapest_path_in(from, to, costs, room))
    }

    #[inline(never)]
    const fn cheapest_path_in<'a, P: Price>(
        self,
        from: Tile<B>,
        to: Tile<B>,
        costs: &HexMap<B, P>,
        room: Room<'a, Option<(Path<B>, u32)>>,
    ) -> Filled<'a, Option<(Path<B>, u32)>> {
        if !self.may_end_at(from, to) {
            return room.fill(None);
        }
        let mut findings: Findings<B> = Findings::new();
        let (prices, goal): (Prices<'_>, Place) = (Prices::of(costs), Place::of(to));
        search_from!(from, self, findings, P::UnlessByTile<B::PerTile<u16>>, 'search: |dijkstra: Dijkstra<'_, B, P, OnePath>|
            for _ in dijkstra.relax(self, prices) => {},
            while dijkstra.sure_total(goal).is_none() && dijkstra.advance(),
            then match dijkstra.sure_total(goal) {
                Some(cost) => dijkstra.write_path(self, prices, from, (goal, cost), room),
                None => room.fill(None),
            }
        )
    }

    /// The [`cheapest_path`](Self::cheapest_path) to the cheapest of `targets`, from one search, or
    /// `None` if none can be reached. Of several as cheap, it is the first in reading order.
    ///
    /// ```
    /// use hex_core::{HexSet, Terrain, board, hex_map, hex_set, tile};
    ///
    /// board!(Lane = rhombus(6, 1));
    /// let (costs, chargers) = (hex_map!(Lane, ".~....", { '.' => 1, '~' => 5 }), hex_set!(Lane, "#....#"));
    /// let (path, cost) = Terrain::new(&HexSet::ALL).cheapest_nearest(tile!(Lane, 2, 0), chargers, &costs).unwrap();
    /// assert_eq!((path.tiles().last(), cost), (Some(tile!(Lane, 5, 0)), 3));
    /// ```
    #[must_use]
    #[doc(alias = "dijkstra", alias = "closest")]
    pub const fn cheapest_nearest<P: Price>(
        self,
        from: Tile<B>,
        targets: HexSet<B>,
        costs: &HexMap<B, P>,
    ) -> Option<(Path<B>, u32)> {
        in_place!(|room| self.cheapest_nearest_in(from, &targets, costs, room))
    }

    #[inline(never)]
    const fn cheapest_nearest_in<'a, P: Price>(
        self,
        from: Tile<B>,
        targets: &HexSet<B>,
        costs: &HexMap<B, P>,
        room: Room<'a, Option<(Path<B>, u32)>>,
    ) -> Filled<'a, Option<(Path<B>, u32)>> {
        let mut findings: Findings<B> = Findings::new();
        let prices: Prices<'_> = Prices::of(costs);
        // The bit of the first target that has settled. An `Option` would take the loop two more registers.
        let mut first: u32 = u32::MAX;
        search_from!(from, self, findings, P::UnlessByTile<B::PerTile<u16>>, 'search: |dijkstra: Dijkstra<'_, B, P, OnePath>|
            for tile in dijkstra.relax(self, prices) => {
                if has_bit(targets.words(), tile.bit) && tile.bit < first {
                    first = tile.bit;
                }
            },
            // Every tile that is as cheap as a target settles, for the sake of ties.
            while (first == u32::MAX || dijkstra.has_more_now()) && dijkstra.advance(),
            then match Tile::<B>::at_bit(first) {
                Some(target) => dijkstra.write_path(self, prices, from, (Place::of(target), dijkstra.now()), room),
                None => room.fill(None),
            }
        )
    }

    /// All that a unit at `from` can afford with `budget`: the tiles, what each costs, and the
    /// [`cheapest_path`](Self::cheapest_path) to any of them, from one search.
    ///
    /// ```
    /// use hex_core::{HexSet, Terrain, board, hex_map, hex_set, route, tile};
    ///
    /// board!(Lane = rhombus(5, 1));
    /// let costs = hex_map!(Lane, ".~...", { '.' => 1, '~' => 5 });
    /// let reach = Terrain::new(&HexSet::ALL).reach(tile!(Lane, 2, 0), 3, &costs);
    /// assert_eq!(reach.tiles(), hex_set!(Lane, "..###"));
    /// assert_eq!(reach.at(tile!(Lane, 4, 0)), Some(2));
    /// assert_eq!(reach.path_to(tile!(Lane, 4, 0)).unwrap().directions(), route!(E * 2));
    /// ```
    #[must_use]
    #[doc(alias = "field_of_movement", alias = "movement_range", alias = "dijkstra")]
    pub const fn reach<P: Price>(
        self,
        from: Tile<B>,
        budget: u32,
        costs: &HexMap<B, P>,
    ) -> Reach<B> {
        in_place!(|room| self.reach_in(from, budget, costs, room))
    }

    #[inline(never)]
    const fn reach_in<'a, P: Price>(
        self,
        from: Tile<B>,
        budget: u32,
        costs: &HexMap<B, P>,
        room: Room<'a, Reach<B>>,
    ) -> Filled<'a, Reach<B>> {
        let filled = Reach::begin(from, room);
        let reach: &mut Reach<B> = filled.0;
        let prices: Prices<'_> = Prices::of(costs);
        search_from!(from, self, reach.findings, P::UnlessByTile<B::PerTile<u16>>, 'search: |dijkstra: Dijkstra<'_, B, P, EveryPath>|
            for tile in dijkstra.relax(self, prices) => reach.tiles.insert(Tile::numbered(tile.index)),
            while dijkstra.advance() && dijkstra.now() <= budget,
            then _ = dijkstra
        );
        filled
    }

    /// The tiles of [`reach`](Self::reach) alone.
    #[must_use]
    #[doc(alias = "dijkstra", alias = "movement_range", alias = "field_of_movement")]
    pub const fn within_cost<P: Price>(
        self,
        from: Tile<B>,
        budget: u32,
        costs: &HexMap<B, P>,
    ) -> HexSet<B> {
        self.reach(from, budget, costs).tiles()
    }

    /// The cost of each tile from the cheapest of `sources`, which count as open.
    ///
    /// ```
    /// use hex_core::{Terrain, board, hex_map, hex_set, tile};
    ///
    /// board!(Lane = rhombus(4, 1));
    /// let (open, costs) = (hex_set!(Lane, "###."), hex_map!(Lane, "..~.", { '.' => 1, '~' => 5 }));
    /// let field = Terrain::new(&open).cost_field(hex_set!(Lane, "#..."), &costs);
    /// assert_eq!([field.at(tile!(Lane, 2, 0)), field.at(tile!(Lane, 3, 0))], [Some(6), None]);
    /// ```
    #[must_use]
    #[doc(alias = "dijkstra_map", alias = "dijkstra", alias = "distance_field")]
    pub const fn cost_field<P: Price>(
        self,
        sources: HexSet<B>,
        costs: &HexMap<B, P>,
    ) -> CostField<B> {
        in_place!(|room| self.cost_field_in::<P, OnePath>(&sources, costs, room))
    }

    /// The cost from each tile to the cheapest of `goals`, which count as open: what following
    /// [`cheapest_flow`](Self::cheapest_flow) costs. It differs from [`cost_field`](Self::cost_field),
    /// since a way back pays for other tiles or steps than the way out.
    ///
    /// ```
    /// use hex_core::{HexSet, Terrain, board, hex_map, tile};
    ///
    /// board!(Lane = rhombus(3, 1));
    /// let (lane, costs) = (Terrain::new(&HexSet::ALL), hex_map!(Lane, "..~", { '.' => 1, '~' => 5 }));
    /// let (home, pond) = (tile!(Lane, 0, 0), tile!(Lane, 2, 0));
    /// assert_eq!(lane.cost_field_to(home.into(), &costs).at(pond), Some(2));
    /// assert_eq!(lane.cost_field(home.into(), &costs).at(pond), Some(6));
    /// ```
    #[must_use]
    #[doc(alias = "dijkstra", alias = "dijkstra_map", alias = "distance_field")]
    pub const fn cost_field_to<P: Price>(
        self,
        goals: HexSet<B>,
        costs: &HexMap<B, P>,
    ) -> CostField<B> {
        in_place!(|room| self.cost_field_in::<P, CostsTo>(&goals, costs, room))
    }

    #[inline(never)]
    const fn cost_field_in<'a, P: Price, A: Aim>(
        self,
        ends: &HexSet<B>,
        costs: &HexMap<B, P>,
        room: Room<'a, CostField<B>>,
    ) -> Filled<'a, CostField<B>> {
        let filled =
            room.fill(const { CostField { totals: HexMap::filled(CostField::<B>::UNREACHED) } });
        let mut marks: Marks<B> = Marks::new();
        let mut earlier: Links<P::UnlessByTile<B::PerTile<u16>>> = Links::new();
        let mut buckets: Buckets = Buckets::EMPTY;
        let mut dijkstra: Dijkstra<'_, B, P, A> = Dijkstra::everywhere(
            self,
            &mut marks,
            &mut filled.0.totals,
            &mut earlier,
            &mut buckets,
        );
        dijkstra.spread_from(ends, self, costs);
        filled
    }

    /// For each tile, the first step of a cheapest way to any of `goals`, with the step into the
    /// goal paid for. Goals, blocked tiles and tiles with no way have `None`.
    ///
    /// As in [`flow`](Self::flow), goals count as open, and ties go to the direction with the
    /// lowest index. Each run of steps that cost nothing is as short as such steps allow.
    ///
    /// ```
    /// use hex_core::{HexSet, Terrain, board, dir, hex_map, hex_set, tile};
    ///
    /// board!(Lane = rhombus(5, 1));
    /// let costs = hex_map!(Lane, "~....", { '.' => 1, '~' => 5 });
    /// let flow = Terrain::new(&HexSet::ALL).cheapest_flow(hex_set!(Lane, "#...#"), &costs);
    /// assert_eq!(flow[tile!(Lane, 1, 0)], Some(dir!(E)));
    /// ```
    #[must_use]
    #[doc(alias = "dijkstra", alias = "flow_field")]
    pub const fn cheapest_flow<P: Price>(
        self,
        goals: HexSet<B>,
        costs: &HexMap<B, P>,
    ) -> HexMap<B, Option<HexDirection>> {
        in_place!(|room| self.cheapest_flow_in(&goals, costs, room))
    }

    #[inline(never)]
    const fn cheapest_flow_in<'a, P: Price>(
        self,
        goals: &HexSet<B>,
        costs: &HexMap<B, P>,
        room: Room<'a, HexMap<B, Option<HexDirection>>>,
    ) -> Filled<'a, HexMap<B, Option<HexDirection>>> {
        let mut marks: Marks<B> = Marks::new();
        let mut totals: HexMap<B, u32> = HexMap::filled(0);
        let mut earlier: Links<B::PerTile<u16>> = Links::new();
        let mut buckets: Buckets = Buckets::EMPTY;
        let mut dijkstra: Dijkstra<'_, B, P, Flow> =
            Dijkstra::everywhere(self, &mut marks, &mut totals, &mut earlier, &mut buckets);
        dijkstra.spread_from(goals, self, costs);
        let filled = room.fill(HexMap::filled(None));
        marks.write_steps_back(filled.0);
        filled
    }
}
