//! `serde` support. These forms are stored data: every later release must read them.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{Board, Tile};
use crate::coord::{Corner, Edge, Hex, HexDirection, HexVector, Pose};
use crate::layout::{Layout, Point};
use crate::map::HexMap;
use crate::plan::{Action, MotionCosts};
use crate::set::HexSet;
use crate::support::array::filled;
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

/// The arguments of `Edge::new` or `Corner::new`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Side {
    hex: Hex,
    direction: HexDirection,
}

impl Side {
    fn refuse<E: de::Error>(&self) -> E {
        E::custom(format_args!("a tile {} of {} would leave the grid", self.direction, self.hex))
    }
}

validated!(
    impl[] Edge as Side,
    |edge| Side { hex: edge.hexes()[0], direction: edge.direction() },
    |side| Edge::checked_new(side.hex, side.direction).ok_or_else(|| side.refuse())
);

validated!(
    impl[] Corner as Side,
    |corner| Side { hex: corner.hex, direction: corner.direction },
    |side| Corner::checked_new(side.hex, side.direction).ok_or_else(|| side.refuse())
);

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
                    "the wall {side} of {tile} is on the rim, which is never stored"
                )));
            }
            *passages -= walled;
        }
        Ok(walls)
    }
);

impl<B: Board> Serialize for HexSet<B> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.to_bytes().as_ref())
    }
}

impl<'de, B: Board> Deserialize<'de> for HexSet<B> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_bytes(SetVisitor(PhantomData))
    }
}

struct SetVisitor<B>(PhantomData<B>);

impl<'de, B: Board> Visitor<'de> for SetVisitor<B> {
    type Value = HexSet<B>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} bytes of a set on the board {}", HexSet::<B>::BYTES, B::SHAPE)
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<HexSet<B>, E> {
        HexSet::from_bytes(bytes).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<HexSet<B>, A::Error> {
        let mut bytes: B::Bytes = filled(0);
        fill(bytes.as_mut(), 0, items, &self)?;
        self.visit_bytes(bytes.as_ref())
    }
}

impl<B: Board, T: Copy + Serialize> Serialize for HexMap<B, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_slice().serialize(serializer)
    }
}

impl<'de, B: Board, T: Copy + Deserialize<'de>> Deserialize<'de> for HexMap<B, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(MapVisitor(PhantomData))
    }
}

struct MapVisitor<B, T>(PhantomData<(B, T)>);

impl<'de, B: Board, T: Copy + Deserialize<'de>> Visitor<'de> for MapVisitor<B, T> {
    type Value = HexMap<B, T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} values, one for each tile of the board {}", B::LEN, B::SHAPE)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<HexMap<B, T>, A::Error> {
        let first: T = items.next_element()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        let mut map: HexMap<B, T> = HexMap::filled(first);
        fill(map.as_mut_slice(), 1, items, &self)?;
        Ok(map)
    }
}

/// Reads all the remaining `items` into `slots`, from `start` on. They must fit exactly.
fn fill<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
    slots: &mut [T],
    start: usize,
    mut items: A,
    expected: &dyn de::Expected,
) -> Result<(), A::Error> {
    for (index, slot) in slots.iter_mut().enumerate().skip(start) {
        *slot = items.next_element()?.ok_or_else(|| de::Error::invalid_length(index, expected))?;
    }
    match items.next_element::<T>()? {
        Some(_) => Err(de::Error::custom(format_args!("too many values: expected {expected}"))),
        None => Ok(()),
    }
}
