//! Every function, with its types and whether it is const.

use core::cmp::Ordering;
use core::fmt::Display;

use embedded_graphics_core::draw_target::DrawTarget;
use hex_core::iter::*;
use hex_core::*;

/// Calls each function from one that has the listed signature.
macro_rules! signatures {
    (@ [$($keyword:tt)*] $owner:ty, $name:ident($($input:ident: $kind:ty),*) $(-> $output:ty)?) => {
        const _: () = {
            $($keyword)* $name<'a, B: Board, W: WrappingBoard, T: Copy, C: Copy, D: DrawTarget>(
                $($input: $kind),*
            ) $(-> $output)? {
                <$owner>::$name($($input),*)
            }
        };
    };
    ($keywords:tt $owner:ty { $($name:ident $inputs:tt $(-> $output:ty)?;)* }) => {
        $(signatures!(@ $keywords $owner, $name $inputs $(-> $output)?);)*
    };
}

fn picture<'a, B: Board, T: Copy + PartialEq>(
    map: &'a HexMap<B, T>,
    legend: &'a [(char, T)],
) -> Result<impl Display, PictureError> {
    map.picture(legend)
}

signatures!([const fn] Actions<'a> {
    next(this: &mut Actions<'a>) -> Option<Action>;
    len(this: &Actions<'a>) -> u32;
});

signatures!([const fn] Corner {
    new(hex: Hex, direction: HexDirection) -> Corner;
    checked_new(hex: Hex, direction: HexDirection) -> Option<Corner>;
    hexes(this: Corner) -> [Hex; 3];
    edges(this: Corner) -> [Edge; 3];
    equals(this: Corner, other: Corner) -> bool;
});

signatures!([const fn] DistanceField<B> {
    at(this: &DistanceField<B>, tile: Tile<B>) -> Option<u32>;
});

signatures!([const fn] Edge {
    new(hex: Hex, direction: HexDirection) -> Edge;
    checked_new(hex: Hex, direction: HexDirection) -> Option<Edge>;
    between(a: Hex, b: Hex) -> Option<Edge>;
    hexes(this: Edge) -> [Hex; 2];
    direction(this: Edge) -> HexDirection;
    corners(this: Edge) -> [Corner; 2];
    checked_corners(this: Edge) -> Option<[Corner; 2]>;
    equals(this: Edge, other: Edge) -> bool;
});

signatures!([const fn] Hex {
    new(q: i16, r: i16) -> Hex;
    from_cube(q: i32, r: i32, s: i32) -> Result<Hex, CoordinateError>;
    to_cube(this: Hex) -> (i32, i32, i32);
    s(this: Hex) -> i32;
    equals(this: Hex, other: Hex) -> bool;
    compare(this: Hex, other: Hex) -> Ordering;
    neighbor(this: Hex, direction: HexDirection) -> Hex;
    checked_neighbor(this: Hex, direction: HexDirection) -> Option<Hex>;
    neighbors(this: Hex) -> [Hex; 6];
    checked_neighbors(this: Hex) -> Option<[Hex; 6]>;
    diagonals(this: Hex) -> [Hex; 6];
    checked_diagonals(this: Hex) -> Option<[Hex; 6]>;
    distance(this: Hex, other: Hex) -> u32;
    euclidean_distance_squared(this: Hex, other: Hex) -> u64;
    direction_to(this: Hex, other: Hex) -> Option<HexDirection>;
    heading_to(this: Hex, other: Hex) -> Option<HexDirection>;
    follow(this: Hex, route: &[HexDirection]) -> Hex;
    checked_follow(this: Hex, route: &[HexDirection]) -> Option<Hex>;
    to_offset(this: Hex, kind: Offset) -> (i32, i32);
    from_offset(kind: Offset, column: i32, row: i32) -> Result<Hex, CoordinateError>;
    to_doubled(this: Hex, kind: Doubled) -> (i32, i32);
    from_doubled(kind: Doubled, column: i32, row: i32) -> Result<Hex, CoordinateError>;
    add(this: Hex, vector: HexVector) -> Hex;
    checked_add(this: Hex, vector: HexVector) -> Option<Hex>;
    sub(this: Hex, vector: HexVector) -> Hex;
    checked_sub(this: Hex, vector: HexVector) -> Option<Hex>;
    vector_from(this: Hex, origin: Hex) -> HexVector;
    checked_vector_from(this: Hex, origin: Hex) -> Option<HexVector>;
    parse(text: &str) -> Result<Hex, ParseHexError>;
    round(q: f32, r: f32) -> Result<Hex, CoordinateError>;
    rotate_left_about(this: Hex, center: Hex, turns: i32) -> Hex;
    checked_rotate_left_about(this: Hex, center: Hex, turns: i32) -> Option<Hex>;
    rotate_right_about(this: Hex, center: Hex, turns: i32) -> Hex;
    checked_rotate_right_about(this: Hex, center: Hex, turns: i32) -> Option<Hex>;
    reflect_q_about(this: Hex, center: Hex) -> Hex;
    checked_reflect_q_about(this: Hex, center: Hex) -> Option<Hex>;
    reflect_r_about(this: Hex, center: Hex) -> Hex;
    checked_reflect_r_about(this: Hex, center: Hex) -> Option<Hex>;
    reflect_s_about(this: Hex, center: Hex) -> Hex;
    checked_reflect_s_about(this: Hex, center: Hex) -> Option<Hex>;
    line_to(this: Hex, end: Hex) -> Line;
    checked_line_to(this: Hex, end: Hex) -> Option<Line>;
    range(this: Hex, radius: u32) -> Range;
    checked_range(this: Hex, radius: u32) -> Option<Range>;
    ray(this: Hex, direction: HexDirection, steps: u32) -> Ray;
    checked_ray(this: Hex, direction: HexDirection, steps: u32) -> Option<Ray>;
    ring(this: Hex, radius: u32) -> Ring;
    checked_ring(this: Hex, radius: u32) -> Option<Ring>;
    spiral(this: Hex, radius: u32) -> Spiral;
    checked_spiral(this: Hex, radius: u32) -> Option<Spiral>;
    wedge(this: Hex, direction: HexDirection, radius: u32) -> Wedge;
    checked_wedge(this: Hex, direction: HexDirection, radius: u32) -> Option<Wedge>;
});

signatures!([const fn] HexDirection {
    index(this: HexDirection) -> usize;
    from_index(index: usize) -> Option<HexDirection>;
    from_index_wrapping(index: i32) -> HexDirection;
    from_vector(vector: HexVector) -> Option<HexDirection>;
    vector(this: HexDirection) -> HexVector;
    opposite(this: HexDirection) -> HexDirection;
    turn_left(this: HexDirection, turns: i32) -> HexDirection;
    turn_right(this: HexDirection, turns: i32) -> HexDirection;
    turns_to(this: HexDirection, other: HexDirection) -> i32;
    equals(this: HexDirection, other: HexDirection) -> bool;
    parse(text: &str) -> Result<HexDirection, ParseDirectionError>;
});

signatures!([const fn] HexMap<B, T> {
    filled(value: T) -> HexMap<B, T>;
    at(this: &HexMap<B, T>, tile: Tile<B>) -> &T;
    at_mut(this: &mut HexMap<B, T>, tile: Tile<B>) -> &mut T;
    set(this: &mut HexMap<B, T>, tile: Tile<B>, value: T);
    get(this: &HexMap<B, T>, hex: Hex) -> Option<&T>;
    get_mut(this: &mut HexMap<B, T>, hex: Hex) -> Option<&mut T>;
    as_slice(this: &HexMap<B, T>) -> &[T];
    as_mut_slice(this: &mut HexMap<B, T>) -> &mut [T];
    iter(this: &HexMap<B, T>) -> MapIter<'_, B, T>;
    iter_mut(this: &mut HexMap<B, T>) -> MapIterMut<'_, B, T>;
    parse(text: &str, legend: &[(char, T)]) -> Result<HexMap<B, T>, PictureError>;
});

signatures!([fn] HexMap<B, T> {
    from_fn(value_at: impl FnMut(Tile<B>) -> T) -> HexMap<B, T>;
});

signatures!([const fn] HexSet<B> {
    parse(text: &str) -> Result<HexSet<B>, PictureError>;
    plan(
        this: &HexSet<B>, from: Pose, to: Tile<B>, facing: Option<HexDirection>, costs: MotionCosts
    ) -> Option<Plan<B>>;
    cheapest_path(
        this: &HexSet<B>, from: Tile<B>, to: Tile<B>, costs: &HexMap<B, u16>
    ) -> Option<(Path<B>, u32)>;
    within_cost(this: &HexSet<B>, from: Tile<B>, budget: u32, costs: &HexMap<B, u16>) -> HexSet<B>;
    distances(this: &HexSet<B>, sources: HexSet<B>) -> DistanceField<B>;
    flow(this: &HexSet<B>, goals: HexSet<B>) -> HexMap<B, Option<HexDirection>>;
    flood(this: &HexSet<B>, from: Tile<B>) -> HexSet<B>;
    within(this: &HexSet<B>, from: Tile<B>, steps: u32) -> HexSet<B>;
    territory(this: &HexSet<B>, ours: HexSet<B>, theirs: HexSet<B>) -> HexSet<B>;
    regions(this: &HexSet<B>) -> Regions<B>;
    follow(this: &HexSet<B>, start: Tile<B>, route: &[HexDirection]) -> Tile<B>;
    try_follow(
        this: &HexSet<B>, start: Tile<B>, route: &[HexDirection]
    ) -> Result<Tile<B>, RouteError>;
    steps(this: &HexSet<B>, from: Tile<B>, to: Tile<B>) -> Option<u32>;
    path(this: &HexSet<B>, from: Tile<B>, to: Tile<B>) -> Option<Path<B>>;
    nearest(this: &HexSet<B>, from: Tile<B>, targets: HexSet<B>) -> Option<Nearest<B>>;
    ray(this: &HexSet<B>, from: Tile<B>, direction: HexDirection) -> TileRay<B>;
    sees(this: &HexSet<B>, a: Tile<B>, b: Tile<B>) -> bool;
    field_of_view(this: &HexSet<B>, from: Tile<B>, radius: u32) -> HexSet<B>;
    union(this: HexSet<B>, other: HexSet<B>) -> HexSet<B>;
    intersection(this: HexSet<B>, other: HexSet<B>) -> HexSet<B>;
    difference(this: HexSet<B>, other: HexSet<B>) -> HexSet<B>;
    symmetric_difference(this: HexSet<B>, other: HexSet<B>) -> HexSet<B>;
    complement(this: HexSet<B>) -> HexSet<B>;
    is_subset(this: HexSet<B>, other: HexSet<B>) -> bool;
    is_disjoint(this: HexSet<B>, other: HexSet<B>) -> bool;
    equals(this: HexSet<B>, other: HexSet<B>) -> bool;
    to_bytes(this: HexSet<B>) -> SetBytes<B>;
    from_bytes(bytes: &[u8]) -> Result<HexSet<B>, BytesError>;
    from_map(map: &HexMap<B, bool>) -> HexSet<B>;
    first(this: &HexSet<B>) -> Option<Tile<B>>;
    nth(this: &HexSet<B>, n: usize) -> Option<Tile<B>>;
    iter(this: &HexSet<B>) -> SetIter<B>;
    shift(this: HexSet<B>, direction: HexDirection) -> HexSet<B>;
    grow(this: HexSet<B>) -> HexSet<B>;
    shrink(this: HexSet<B>) -> HexSet<B>;
    border(this: HexSet<B>) -> HexSet<B>;
    contains(this: &HexSet<B>, tile: Tile<B>) -> bool;
    insert(this: &mut HexSet<B>, tile: Tile<B>) -> bool;
    remove(this: &mut HexSet<B>, tile: Tile<B>) -> bool;
    with(this: HexSet<B>, tile: Tile<B>) -> HexSet<B>;
    without(this: HexSet<B>, tile: Tile<B>) -> HexSet<B>;
    len(this: &HexSet<B>) -> usize;
    is_empty(this: &HexSet<B>) -> bool;
});

signatures!([fn] HexSet<B> {
    from_fn(is_member: impl FnMut(Tile<B>) -> bool) -> HexSet<B>;
});

signatures!([const fn] HexVector {
    add(this: HexVector, other: HexVector) -> HexVector;
    checked_add(this: HexVector, other: HexVector) -> Option<HexVector>;
    sub(this: HexVector, other: HexVector) -> HexVector;
    checked_sub(this: HexVector, other: HexVector) -> Option<HexVector>;
    neg(this: HexVector) -> HexVector;
    checked_neg(this: HexVector) -> Option<HexVector>;
    mul(this: HexVector, factor: i32) -> HexVector;
    checked_mul(this: HexVector, factor: i32) -> Option<HexVector>;
    parse(text: &str) -> Result<HexVector, ParseHexError>;
    rotate_left(this: HexVector, turns: i32) -> HexVector;
    checked_rotate_left(this: HexVector, turns: i32) -> Option<HexVector>;
    rotate_right(this: HexVector, turns: i32) -> HexVector;
    checked_rotate_right(this: HexVector, turns: i32) -> Option<HexVector>;
    reflect_q(this: HexVector) -> HexVector;
    checked_reflect_q(this: HexVector) -> Option<HexVector>;
    reflect_r(this: HexVector) -> HexVector;
    checked_reflect_r(this: HexVector) -> Option<HexVector>;
    reflect_s(this: HexVector) -> HexVector;
    checked_reflect_s(this: HexVector) -> Option<HexVector>;
    new(q: i16, r: i16) -> HexVector;
    from_cube(q: i32, r: i32, s: i32) -> Result<HexVector, CoordinateError>;
    to_cube(this: HexVector) -> (i32, i32, i32);
    s(this: HexVector) -> i32;
    length(this: HexVector) -> u32;
    equals(this: HexVector, other: HexVector) -> bool;
});

signatures!([fn] Layout {
    draw_hex(
        this: &Layout, hex: Hex, style: TileStyle<D::Color>, target: &mut D
    ) -> Result<(), D::Error>;
    draw_set(
        this: &Layout, set: HexSet<B>, style: TileStyle<D::Color>, target: &mut D
    ) -> Result<(), D::Error>;
    draw_map(
        this: &Layout, map: &HexMap<B, T>, style_of: impl FnMut(&T) -> TileStyle<D::Color>, target: &mut D
    ) -> Result<(), D::Error>;
});

signatures!([const fn] Layout {
    to_point_f32(this: &Layout, hex: Hex) -> [f32; 2];
    corners_f32(this: &Layout, hex: Hex) -> [[f32; 2]; 6];
    to_hex_f32(this: &Layout, point: [f32; 2]) -> Option<Hex>;
    to_degrees(this: &Layout, direction: HexDirection) -> i32;
    to_direction(this: &Layout, degrees: i32) -> HexDirection;
    to_hex(this: &Layout, point: Point) -> Option<Hex>;
    to_point(this: &Layout, hex: Hex) -> Option<Point>;
    corners(this: &Layout, hex: Hex) -> Option<[Point; 6]>;
    new(pitch: u32) -> Layout;
    try_new(pitch: u32) -> Result<Layout, PitchError>;
    with_flat_top(this: Layout) -> Layout;
    with_y_up(this: Layout) -> Layout;
    with_origin(this: Layout, origin: Point) -> Layout;
    pitch(this: &Layout) -> u32;
    origin(this: &Layout) -> Point;
    is_flat_top(this: &Layout) -> bool;
    is_y_up(this: &Layout) -> bool;
});

signatures!([const fn] Line {
    next(this: &mut Line) -> Option<Hex>;
    len(this: &Line) -> u32;
});

signatures!([const fn] MapIter<'a, B, T> {
    next(this: &mut MapIter<'a, B, T>) -> Option<(Tile<B>, &'a T)>;
    len(this: &MapIter<'a, B, T>) -> usize;
});

signatures!([const fn] MapIterMut<'a, B, T> {
    next(this: &mut MapIterMut<'a, B, T>) -> Option<(Tile<B>, &'a mut T)>;
    len(this: &MapIterMut<'a, B, T>) -> usize;
});

signatures!([const fn] Path<B> {
    start(this: &Path<B>) -> Tile<B>;
    len(this: &Path<B>) -> usize;
    is_empty(this: &Path<B>) -> bool;
    directions(this: &Path<B>) -> &[HexDirection];
    tiles(this: &Path<B>) -> PathTiles<'_, B>;
});

signatures!([const fn] PathTiles<'a, B> {
    next(this: &mut PathTiles<'a, B>) -> Option<Tile<B>>;
    len(this: &PathTiles<'a, B>) -> usize;
});

signatures!([const fn] PictureError {
    line(this: &PictureError) -> u32;
    column(this: &PictureError) -> u32;
    kind(this: &PictureError) -> PictureErrorKind;
});

signatures!([const fn] Plan<B> {
    path(this: &Plan<B>) -> &Path<B>;
    actions(this: &Plan<B>) -> Actions<'_>;
    cost(this: &Plan<B>) -> u64;
});

signatures!([const fn] Point {
    new(x: i32, y: i32) -> Point;
    equals(this: Point, other: Point) -> bool;
});

signatures!([const fn] Pose {
    new(position: Hex, facing: HexDirection) -> Pose;
    step(this: Pose) -> Pose;
    checked_step(this: Pose) -> Option<Pose>;
    turn_left(this: Pose, turns: i32) -> Pose;
    turn_right(this: Pose, turns: i32) -> Pose;
    to_board(this: Pose, local: HexVector) -> Hex;
    checked_to_board(this: Pose, local: HexVector) -> Option<Hex>;
    to_local(this: Pose, position: Hex) -> HexVector;
    checked_to_local(this: Pose, position: Hex) -> Option<HexVector>;
    direction_to_board(this: Pose, local: HexDirection) -> HexDirection;
    direction_to_local(this: Pose, direction: HexDirection) -> HexDirection;
    equals(this: Pose, other: Pose) -> bool;
    after(this: Pose, action: Action) -> Pose;
    checked_after(this: Pose, action: Action) -> Option<Pose>;
});

signatures!([const fn] Range {
    next(this: &mut Range) -> Option<Hex>;
    len(this: &Range) -> u32;
});

signatures!([const fn] Ray {
    next(this: &mut Ray) -> Option<Hex>;
    len(this: &Ray) -> u32;
});

signatures!([const fn] Regions<B> {
    next(this: &mut Regions<B>) -> Option<HexSet<B>>;
    len(this: &Regions<B>) -> usize;
});

signatures!([const fn] Ring {
    next(this: &mut Ring) -> Option<Hex>;
    len(this: &Ring) -> u32;
});

signatures!([const fn] SetIter<B> {
    next(this: &mut SetIter<B>) -> Option<Tile<B>>;
    len(this: &SetIter<B>) -> usize;
});

signatures!([const fn] Spiral {
    next(this: &mut Spiral) -> Option<Hex>;
    len(this: &Spiral) -> u32;
});

signatures!([const fn] Tile<B> {
    new(hex: Hex) -> Option<Tile<B>>;
    from_index(index: usize) -> Option<Tile<B>>;
    index(this: Tile<B>) -> usize;
    hex(this: Tile<B>) -> Hex;
    neighbor(this: Tile<B>, direction: HexDirection) -> Option<Tile<B>>;
    equals(this: Tile<B>, other: Tile<B>) -> bool;
    all() -> Tiles<B>;
    neighbors(this: Tile<B>) -> TileNeighbors<B>;
    ray(this: Tile<B>, direction: HexDirection) -> TileRay<B>;
});

signatures!([const fn] Tile<W> {
    wrapping_new(hex: Hex) -> Tile<W>;
    wrapping_neighbor(this: Tile<W>, direction: HexDirection) -> Tile<W>;
});

signatures!([const fn] TileNeighbors<B> {
    next(this: &mut TileNeighbors<B>) -> Option<Tile<B>>;
    len(this: &TileNeighbors<B>) -> usize;
});

signatures!([const fn] TileRay<B> {
    next(this: &mut TileRay<B>) -> Option<Tile<B>>;
    len(this: &TileRay<B>) -> usize;
});

signatures!([const fn] TileStyle<C> {
    filled(color: C) -> TileStyle<C>;
    with_outline(this: TileStyle<C>, color: C) -> TileStyle<C>;
});

signatures!([const fn] Tiles<B> {
    next(this: &mut Tiles<B>) -> Option<Tile<B>>;
    len(this: &Tiles<B>) -> usize;
});

signatures!([const fn] WallIter<B> {
    next(this: &mut WallIter<B>) -> Option<Edge>;
    len(this: &WallIter<B>) -> u32;
});

signatures!([const fn] WallSet<B> {
    parse(text: &str) -> Result<WallSet<B>, PictureError>;
    plan(
        this: &WallSet<B>, from: Pose, to: Tile<B>, facing: Option<HexDirection>, costs: MotionCosts
    ) -> Option<Plan<B>>;
    distances(this: &WallSet<B>, sources: HexSet<B>) -> DistanceField<B>;
    flow(this: &WallSet<B>, goals: HexSet<B>) -> HexMap<B, Option<HexDirection>>;
    flood(this: &WallSet<B>, from: Tile<B>) -> HexSet<B>;
    within(this: &WallSet<B>, from: Tile<B>, steps: u32) -> HexSet<B>;
    follow(this: &WallSet<B>, start: Tile<B>, route: &[HexDirection]) -> Tile<B>;
    try_follow(
        this: &WallSet<B>, start: Tile<B>, route: &[HexDirection]
    ) -> Result<Tile<B>, RouteError>;
    steps(this: &WallSet<B>, from: Tile<B>, to: Tile<B>) -> Option<u32>;
    path(this: &WallSet<B>, from: Tile<B>, to: Tile<B>) -> Option<Path<B>>;
    nearest(this: &WallSet<B>, from: Tile<B>, targets: HexSet<B>) -> Option<Nearest<B>>;
    around(blocked: HexSet<B>) -> WallSet<B>;
    contains(this: &WallSet<B>, tile: Tile<B>, direction: HexDirection) -> bool;
    insert(this: &mut WallSet<B>, tile: Tile<B>, direction: HexDirection) -> bool;
    remove(this: &mut WallSet<B>, tile: Tile<B>, direction: HexDirection) -> bool;
    union(this: WallSet<B>, other: WallSet<B>) -> WallSet<B>;
    len(this: &WallSet<B>) -> u32;
    is_empty(this: &WallSet<B>) -> bool;
    equals(this: WallSet<B>, other: WallSet<B>) -> bool;
    iter(this: &WallSet<B>) -> WallIter<B>;
});

signatures!([const fn] Wedge {
    next(this: &mut Wedge) -> Option<Hex>;
    len(this: &Wedge) -> u32;
});
