//! `defmt` support for the types whose fields would not tell what they are. The others derive it.

use defmt::{Format, Formatter, write};

use crate::board::{Board, Tile};
use crate::coord::{Corner, DirectionSet, Edge, Hex, HexVector, Pose, Symmetry};
use crate::edges_and_corners::{CornerMap, EdgeMap};
use crate::layout::{Layout, PixelLayout, Point};
use crate::map::HexMap;
use crate::pattern::Pattern;
use crate::picture::PictureError;
use crate::plan::Plan;
use crate::search::{CostField, DistanceField, Nearest, NeighborCounts, Path, Reach, Step};
use crate::set::HexSet;
use crate::state::Spot;
use crate::walls::WallSet;

macro_rules! formats {
    ($(impl[$($generics:tt)*] $name:ty: |$value:ident| $text:literal, $($argument:expr),*;)*) => {$(
        impl<$($generics)*> Format for $name {
            fn format(&self, f: Formatter<'_>) {
                let $value: &Self = self;
                write!(f, $text, $($argument),*);
            }
        }
    )*};
}

formats! {
    impl[] Hex: |hex| "Hex({=i16}, {=i16})", hex.q, hex.r;
    impl[] HexVector: |vector| "HexVector({=i16}, {=i16})", vector.q, vector.r;
    impl[] Pose: |pose| "{} facing {}", pose.position, pose.facing;
    impl[] Edge: |edge| "Edge{}", edge.hexes();
    impl[] Corner: |corner| "Corner{}", corner.hexes();
    impl[] Symmetry: |symmetry| "Symmetry::ALL[{=u8}]", symmetry.index() as u8;
    impl[const N: usize] Pattern<N>: |pattern| "Pattern({=[?]})", pattern.offsets().as_slice();
    impl[] Point: |point| "Point({=i32}, {=i32})", point.x, point.y;
    impl[] Layout: |layout| "Layout {{ pitch: {=u32}, origin: {}, flat_top: {=bool}, y_up: {=bool} }}",
        layout.pitch, layout.origin, layout.flat_top, layout.y_up;
    impl[] PixelLayout: |layout|
        "PixelLayout {{ width: {=u32}, height: {=u32}, side: {=u32}, origin: {}, flat_top: {=bool} }}",
        layout.width, layout.height, layout.side, layout.origin, layout.flat_top;
    impl[] PictureError: |error| "PictureError {{ line: {=u32}, column: {=u32}, kind: {} }}",
        error.line(), error.column(), error.kind();
    impl[B: Board] Tile<B>: |tile| "Tile({=i16}, {=i16})", tile.hex().q, tile.hex().r;
    impl[B: Board] HexSet<B>: |set| "HexSet({=[u8]:02x})", set.to_bytes().as_ref();
    impl[B: Board] WallSet<B>: |walls| "WallSet({})", walls.walled_sides();
    impl[B: Board, T: Format] HexMap<B, T>: |map| "HexMap({=[?]})", map.as_slice();
    impl[B: Board, T: Format] EdgeMap<B, T>: |map| "EdgeMap({=[?]})", map.as_slice();
    impl[B: Board, T: Format] CornerMap<B, T>: |map| "CornerMap({=[?]})", map.as_slice();
    impl[B: Board] Path<B>: |path| "Path({}, {=[?]})", path.start(), path.directions();
    impl[B: Board] Nearest<B>: |nearest| "Nearest {{ tile: {}, steps: {=u32}, first_step: {} }}",
        nearest.tile, nearest.steps, nearest.first_step;
    impl[B: Board] Spot<B>: |spot| "Spot {{ tile: {}, facing: {}, state: {=u16} }}", spot.tile, spot.facing, spot.state;
    impl[B: Board] Step<B>: |step| "Step {{ from: {}, to: {}, direction: {}, spent: {=u32} }}",
        step.from, step.to, step.direction, step.spent;
}

impl Format for DirectionSet {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "DirectionSet([");
        list(f, self.iter());
        write!(f, "])");
    }
}

/// For a type whose `at` has a number for each tile.
macro_rules! formats_by_tile {
    ($($name:ident $opening:literal),*) => {$(
        impl<B: Board> Format for $name<B> {
            fn format(&self, f: Formatter<'_>) {
                write!(f, $opening);
                list(f, Tile::all().map(|tile| self.at(tile)));
                write!(f, "])");
            }
        }
    )*};
}

formats_by_tile!(
    DistanceField "DistanceField([",
    CostField "CostField([",
    Reach "Reach([",
    NeighborCounts "NeighborCounts(["
);

impl<B: Board> Format for Plan<B> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Plan({}, [", Pose::new(self.path().start().hex(), self.first_facing));
        list(f, self.actions());
        write!(f, "], cost {=u64})", self.cost());
    }
}

fn list(f: Formatter<'_>, mut items: impl Iterator<Item: Format>) {
    if let Some(first) = items.next() {
        write!(f, "{}", first);
    }
    for item in items {
        write!(f, ", {}", item);
    }
}
