//! `serde` support. These forms are stored data: changing one takes a migration in the changelog.

mod sequences;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::board::{Board, Tile};
use crate::coord::{Corner, Edge, Hex, HexDirection, HexVector, Pose};
use crate::layout::{Layout, PixelLayout, Point};
use crate::plan::{Action, MotionCosts};
use crate::set::HexSet;
use crate::walls::{STORED, WallSet};

/// For types in which every value of the fields is valid: derives on a mirror of the type.
macro_rules! as_declared {
    ($($name:ident $text:literal: $kind:tt $body:tt)*) => {$(
        const _: () = {
            #[derive(Serialize, Deserialize)]
            #[serde(remote = $text, rename = $text, deny_unknown_fields)]
            $kind Stored $body

            impl Serialize for $name {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    Stored::serialize(self, serializer)
                }
            }

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    Stored::deserialize(deserializer)
                }
            }
        };
    )*};
}

as_declared! {
    Hex "Hex": struct { q: i16, r: i16 }
    HexVector "HexVector": struct { q: i16, r: i16 }
    HexDirection "HexDirection": enum { E, NE, NW, W, SW, SE }
    Pose "Pose": struct { position: Hex, facing: HexDirection }
    Point "Point": struct { x: i32, y: i32 }
    MotionCosts "MotionCosts": struct { step: u16, turn: u16 }
    Action "Action": enum { Step, TurnLeft, TurnRight }
}

/// For types that are stored as another, and checked on the way back.
macro_rules! validated {
    (impl[$($generics:tt)*] $name:ty as $stored:ty, $store:expr, $load:expr) => {
        impl<$($generics)*> Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let store: fn(&Self) -> $stored = $store;
                store(self).serialize(serializer)
            }
        }

        impl<'de, $($generics)*> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let load: fn($stored) -> Result<Self, D::Error> = $load;
                load(<$stored>::deserialize(deserializer)?)
            }
        }
    };
}

validated!(impl[B: Board] Tile<B> as Hex, |tile| tile.hex(), |hex| {
    Tile::new(hex)
        .ok_or_else(|| de::Error::custom(format_args!("{hex} is not on the board {}", B::SHAPE)))
});

#[derive(Serialize, Deserialize)]
#[serde(rename = "Edge", deny_unknown_fields)]
struct StoredEdge {
    hex: Hex,
    direction: HexDirection,
}

validated!(
    impl[] Edge as StoredEdge,
    |edge| StoredEdge { hex: edge.hexes()[0], direction: edge.direction() },
    |StoredEdge { hex, direction }| {
        Edge::checked_new(hex, direction).ok_or_else(|| leaves_the_grid(hex, direction))
    }
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Corner", deny_unknown_fields)]
struct StoredCorner {
    hex: Hex,
    direction: HexDirection,
}

validated!(
    impl[] Corner as StoredCorner,
    |corner| StoredCorner { hex: corner.hex, direction: corner.direction },
    |StoredCorner { hex, direction }| {
        Corner::checked_new(hex, direction).ok_or_else(|| leaves_the_grid(hex, direction))
    }
);

fn leaves_the_grid<E: de::Error>(hex: Hex, direction: HexDirection) -> E {
    E::custom(format_args!("a tile {direction} of {hex} would leave the grid"))
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Layout", deny_unknown_fields)]
struct StoredLayout {
    pitch: u32,
    origin: Point,
    flat_top: bool,
    y_up: bool,
}

validated!(
    impl[] Layout as StoredLayout,
    |&Layout { pitch, origin, flat_top, y_up, .. }| StoredLayout { pitch, origin, flat_top, y_up },
    |stored| {
        let mut layout: Layout = Layout::try_new(stored.pitch).map_err(de::Error::custom)?;
        (layout.origin, layout.flat_top, layout.y_up) = (stored.origin, stored.flat_top, stored.y_up);
        Ok(layout)
    }
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "PixelLayout", deny_unknown_fields)]
struct StoredPixelLayout {
    width: u32,
    height: u32,
    side: u32,
    origin: Point,
    flat_top: bool,
}

validated!(
    impl[] PixelLayout as StoredPixelLayout,
    |&PixelLayout { width, height, side, origin, flat_top, .. }| {
        StoredPixelLayout { width, height, side, origin, flat_top }
    },
    |StoredPixelLayout { width, height, side, origin, flat_top }| {
        let layout = PixelLayout::try_new(width, height, side, flat_top);
        Ok(layout.map_err(de::Error::custom)?.with_origin(origin))
    }
);

/// The tiles with a wall on each of three sides.
#[derive(Serialize, Deserialize)]
#[serde(rename = "WallSet", bound = "", deny_unknown_fields)]
struct StoredWalls<B: Board> {
    e: HexSet<B>,
    sw: HexSet<B>,
    se: HexSet<B>,
}

validated!(
    impl[B: Board] WallSet<B> as StoredWalls<B>,
    |walls| {
        let [e, sw, se] = walls.walled_sides();
        StoredWalls { e, sw, se }
    },
    |StoredWalls { e, sw, se }| {
        let mut walls: Self = WallSet::EMPTY;
        for ((passages, walled), side) in walls.passages.iter_mut().zip([e, sw, se]).zip(STORED) {
            if let Some(tile) = (walled - *passages).first() {
                return Err(de::Error::custom(format_args!(
                    "the wall {side} of {tile} is on the rim of a board that has no seam there"
                )));
            }
            *passages -= walled;
        }
        Ok(walls)
    }
);
