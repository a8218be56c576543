//! `defmt` support.

use defmt::{Debug2Format, Display2Format, Format, Formatter, write};

use crate::board::{Board, Tile};
use crate::coord::{
    CoordinateError, Corner, Doubled, Edge, Hex, HexDirection, HexVector, Offset,
    ParseDirectionError, ParseHexError, Pose,
};
use crate::layout::{Layout, PitchError, Point};
use crate::map::HexMap;
use crate::picture::{PictureError, PictureErrorKind};
use crate::plan::{Action, MotionCosts, Plan};
use crate::search::{DistanceField, Nearest, Obstacle, Path, RouteError};
use crate::set::{BytesError, HexSet};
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
    impl[] HexDirection: |direction| "{=str}", direction.name();
    impl[] Pose: |pose| "{} facing {}", pose.position, pose.facing;
    impl[] Edge: |edge| "Edge{}", edge.hexes();
    impl[] Corner: |corner| "Corner{}", corner.hexes();
    impl[] Point: |point| "Point({=i32}, {=i32})", point.x, point.y;
    impl[] Layout: |layout| "Layout {{ pitch: {=u32}, origin: {}, flat_top: {=bool}, y_up: {=bool} }}",
        layout.pitch, layout.origin, layout.flat_top, layout.y_up;
    impl[] Action: |action| "{=str}", ["Step", "TurnLeft", "TurnRight"][*action as usize];
    impl[] MotionCosts: |costs| "MotionCosts {{ step: {=u16}, turn: {=u16} }}", costs.step, costs.turn;
    impl[B: Board] Tile<B>: |tile| "Tile({=i16}, {=i16})", tile.hex().q, tile.hex().r;
    impl[B: Board] HexSet<B>: |set| "HexSet({=[u8]:02x})", set.to_bytes().as_ref();
    impl[B: Board] WallSet<B>: |walls| "WallSet({})", walls.walled_sides();
    impl[B: Board, T: Copy + Format] HexMap<B, T>: |map| "HexMap({=[?]})", map.as_slice();
    impl[B: Board] DistanceField<B>: |field| "DistanceField({})", field.steps;
    impl[B: Board] Path<B>: |path| "Path({}, {=[?]})", path.start(), path.directions();
    impl[B: Board] Plan<B>: |plan| "Plan({}, cost {=u64})", plan.path(), plan.cost();
    impl[B: Board] Nearest<B>: |nearest| "Nearest {{ tile: {}, steps: {=u32}, first_step: {} }}",
        nearest.tile, nearest.steps, nearest.first_step;
}

/// Errors and small enums are worded on the device, through `core::fmt`, so that each message has
/// one source.
macro_rules! through_core_fmt {
    ($adapter:ident: $($name:ty),*) => {
        formats! { $(impl[] $name: |value| "{}", $adapter(value);)* }
    };
}

through_core_fmt!(Debug2Format: Doubled, Obstacle, Offset, PictureErrorKind);
through_core_fmt!(
    Display2Format: BytesError, CoordinateError, ParseDirectionError, ParseHexError, PictureError,
    PitchError, RouteError
);
