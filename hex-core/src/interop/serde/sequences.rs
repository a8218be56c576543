//! Sets and maps, whose length the board fixes.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::Board;
use crate::edges_and_corners::{CornerMap, EdgeMap};
use crate::map::HexMap;
use crate::set::HexSet;
use crate::support::array::filled;
use crate::support::values::Values;

// A set is a sequence in every format. For a flattened struct or an untagged enum, serde reads from
// a buffer that hides which format filled it, and takes a failure to mean another variant, or `None`.
impl<B: Board> Serialize for HexSet<B> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_sequence(self.to_bytes().as_ref(), serializer)
    }
}

impl<'de, B: Board> Deserialize<'de> for HexSet<B> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(SetVisitor(PhantomData))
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

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<HexSet<B>, A::Error> {
        let mut bytes: B::Bytes = filled(0);
        for (index, byte) in bytes.as_mut().iter_mut().enumerate() {
            *byte = next(&mut items, index, &self)?;
        }
        end::<u8, A>(items, &self)?;
        self.visit_bytes(bytes.as_ref())
    }
}

macro_rules! maps {
    ($($map:ident: $len:expr, $each:literal;)*) => {$(
        impl<B: Board, T: Serialize> Serialize for $map<B, T> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                write_sequence(self.as_slice(), serializer)
            }
        }

        impl<'de, B: Board, T: Deserialize<'de>> Deserialize<'de> for $map<B, T> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_seq(MapVisitor::<Self>(PhantomData))
            }
        }

        impl<'de, B: Board, T: Deserialize<'de>> Visitor<'de> for MapVisitor<$map<B, T>> {
            type Value = $map<B, T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, concat!("{} values, one for each ", $each, " of the board {}"), $len, B::SHAPE)
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<$map<B, T>, A::Error> {
                let values = Values::try_from_fn(|index| next(&mut items, index, &self))?;
                end::<T, A>(items, &self)?;
                Ok($map { values })
            }
        }
    )*};
}

struct MapVisitor<Map>(PhantomData<Map>);

maps! {
    HexMap: B::LEN, "tile";
    EdgeMap: EdgeMap::<B, T>::LEN, "edge";
    CornerMap: CornerMap::<B, T>::LEN, "corner";
}

/// Not `collect_seq`, which rmp-serde can be set to write as a byte string.
fn write_sequence<T: Serialize, S: Serializer>(
    items: &[T],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut sequence = serializer.serialize_seq(Some(items.len()))?;
    items.iter().try_for_each(|item| sequence.serialize_element(item))?;
    sequence.end()
}

/// The item at `index`, which must be there.
fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
    items: &mut A,
    index: usize,
    expected: &dyn de::Expected,
) -> Result<T, A::Error> {
    items.next_element()?.ok_or_else(|| de::Error::invalid_length(index, expected))
}

/// No item may be left.
fn end<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
    mut items: A,
    expected: &dyn de::Expected,
) -> Result<(), A::Error> {
    match items.next_element::<T>()? {
        Some(_) => Err(de::Error::custom(format_args!("too many values: expected {expected}"))),
        None => Ok(()),
    }
}
