//! The library's side of each job, as functions that a firmware would have.

use baselines::levels::Level;
use baselines::{Floor32, Radius8};
use hex_core::{Board, CostField, Cover, HexVector, PackedRoutes, Price, Reach};
use hex_core::{DistanceField, Hex, HexSet, Layout, MotionCosts, Path, Plan, Point, Pose};
use hex_core::{HexDirection, HexMap, Routes, StateSearch, Terrain, Tile, WallSet};
use hex_core::{dir, packed_routes, table};

type Set = HexSet<Radius8>;

pub const COSTS: MotionCosts = MotionCosts { step: 2, turn: 3 };
pub const PITCH: u32 = 300;

#[inline(never)]
pub fn steps(level: &Level<Radius8>) -> Option<u32> {
    level.open.steps(level.from, level.to)
}

#[inline(never)]
pub fn flood(level: &Level<Radius8>) -> HexSet<Radius8> {
    level.open.flood(level.from)
}

#[inline(never)]
pub fn path(level: &Level<Radius8>) -> Option<Path<Radius8>> {
    level.open.path(level.from, level.to)
}

#[inline(never)]
pub fn view(level: &Level<Radius8>) -> HexSet<Radius8> {
    level.open.field_of_view(level.from, 8)
}

#[inline(never)]
pub fn cheapest<B: Board, P: Price>(
    level: &Level<B>,
    costs: &HexMap<B, P>,
) -> Option<(Path<B>, u32)> {
    level.open.cheapest_path(level.from, level.to, costs)
}

#[inline(never)]
pub fn cost_field(level: &Level<Radius8>, costs: &HexMap<Radius8, u16>) -> CostField<Radius8> {
    Terrain::new(&level.open).cost_field(level.from.into(), costs)
}

pub type StepCosts = HexMap<Radius8, [Option<u16>; 6]>;

#[inline(never)]
pub fn cheapest_steps(level: &Level<Radius8>, costs: &StepCosts) -> Option<(Path<Radius8>, u32)> {
    level.open.cheapest_path(level.from, level.to, costs)
}

#[inline(never)]
pub fn cheapest_by(
    level: &Level<Radius8>,
    costs: &HexMap<Radius8, u16>,
) -> Option<(Path<Radius8>, u32)> {
    Terrain::new(&level.open).cheapest_path_by(level.from, level.to, |step| Some(costs[step.to]))
}

#[inline(never)]
pub fn reach(level: &Level<Radius8>, costs: &HexMap<Radius8, u16>) -> Reach<Radius8> {
    Terrain::new(&level.open).reach(level.from, 15, costs)
}

#[inline(never)]
pub fn cheapest_flow(
    level: &Level<Radius8>,
    costs: &HexMap<Radius8, u16>,
) -> HexMap<Radius8, Option<HexDirection>> {
    Terrain::new(&level.open).cheapest_flow(level.to.into(), costs)
}

#[inline(never)]
pub fn plan_over<B: Board>(level: &Level<B>, costs: &HexMap<B, u16>) -> Option<Plan<B>> {
    Terrain::new(&level.open).plan_over(
        Pose::new(level.from.hex(), dir!(E)),
        level.to,
        None,
        COSTS,
        costs,
    )
}

#[inline(never)]
pub fn plan(level: &Level<Radius8>) -> Option<Plan<Radius8>> {
    level.open.plan(Pose::new(level.from.hex(), dir!(E)), level.to, None, COSTS)
}

pub type Turning = StateSearch<Radius8, 700>;

/// The cost of the way, which it lists, as a plan does.
#[inline(never)]
pub fn steps_and_turns(search: &mut Turning, level: &Level<Radius8>) -> Option<u32> {
    let (end, _) = baselines::steps_and_turns::search(search, level).ok()??;
    Some(search.way_to(end)?.map(core::hint::black_box).last()?.1)
}

#[inline(never)]
pub fn distances(walls: &WallSet<Radius8>, from: Tile<Radius8>) -> DistanceField<Radius8> {
    walls.distances(from.into())
}

#[inline(never)]
pub fn locate(point: Point) -> Option<Hex> {
    const FLOOR: Layout = Layout::new(PITCH);
    FLOOR.to_hex(point)
}

#[inline(never)]
pub fn grow(level: &Level<Floor32>) -> HexSet<Floor32> {
    level.open.grow()
}

#[inline(never)]
pub fn to_bytes(level: &Level<Floor32>) -> [u8; 128] {
    level.open.to_bytes()
}

/// The level whose routes are baked.
pub const BAKED_LEVEL: HexSet<Radius8> =
    HexSet::from_map(&table!(Radius8, |t| t.index() * t.index() % 11 >= 2));

#[inline(never)]
pub fn route(from: Tile<Radius8>, to: Tile<Radius8>) -> Option<HexDirection> {
    static ROUTES: Routes<Radius8> = Terrain::new(&BAKED_LEVEL).routes();
    ROUTES.step(from, to)
}

#[inline(never)]
pub fn canonical(set: &HexSet<Radius8>) -> HexSet<Radius8> {
    set.canonical()
}

#[inline(never)]
pub fn packed_route(from: Tile<Radius8>, to: Tile<Radius8>) -> Option<HexDirection> {
    static ROUTES: PackedRoutes<Radius8> = packed_routes!(Radius8, Terrain::new(&BAKED_LEVEL));
    ROUTES.step(from, to)
}

#[inline(never)]
pub fn approach(level: &Level<Radius8>) -> Path<Radius8> {
    Terrain::new(&level.open).approach(level.from, level.to)
}

#[inline(never)]
pub fn straightest_path(level: &Level<Radius8>) -> Option<Path<Radius8>> {
    Terrain::new(&level.open).straightest_path(level.from, level.to)
}

#[inline(never)]
pub fn last_waypoint(open: &Set, path: &Path<Radius8>) -> Option<Tile<Radius8>> {
    Terrain::new(open).waypoints(path).ok()?.last()
}

#[inline(never)]
pub fn two_neighbors(open: &Set, live: &Set) -> Set {
    Terrain::new(open).neighbor_counts(*live).exactly(2)
}

#[inline(never)]
pub fn two_neighbors_on_a_torus(open: &Set, live: &Set) -> Set {
    Terrain::new(open).wrapping().neighbor_counts(*live).exactly(2)
}

#[inline(never)]
pub fn territories(open: &Set, ours: &Set, theirs: &Set) -> (Set, Set) {
    Terrain::new(open).territories(*ours, *theirs)
}

#[inline(never)]
pub fn translate_bytes(map: &HexMap<Radius8, u8>, by: HexVector) -> HexMap<Radius8, u8> {
    map.translate(by, 0)
}

#[inline(never)]
pub fn translate_walls(walls: &WallSet<Radius8>, by: HexVector) -> WallSet<Radius8> {
    walls.translate(by)
}

#[inline(never)]
pub fn intersect(set: &mut Set, other: &Set) {
    *set &= *other;
}

#[inline(never)]
pub fn chokepoints(open: &Set) -> Set {
    Terrain::new(open).chokepoints()
}

/// How many corners they have.
#[inline(never)]
pub fn outlines(set: &Set) -> usize {
    set.outlines().flatten().map(core::hint::black_box).count()
}

#[inline(never)]
pub fn intersection(set: &Set, other: &Set) -> Set {
    *set & *other
}

#[inline(never)]
pub fn complement(set: &Set) -> Set {
    !*set
}

#[inline(never)]
pub fn cover(layout: &Layout, corners: &[Point], cover: Cover) -> HexSet<Floor32> {
    layout.cover(corners, cover)
}
