//! Edges and corners, stored as the arguments of their `new`.

use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::dialect::Dialect;
use crate::coord::{Corner, Edge, Hex, HexDirection};

/// Its name is stored data too, in the formats that write names.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Side {
    hex: Hex,
    direction: HexDirection,
}

impl Side {
    /// Only RON is known to read a struct under either of two names, so only it gets `public_name`.
    fn store<S: Serializer>(
        &self,
        public_name: &'static str,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        let name = match Dialect::of::<S::Error>() {
            Dialect::Ron => public_name,
            _ => "Side",
        };
        let mut fields = serializer.serialize_struct(name, 2)?;
        fields.serialize_field("hex", &self.hex)?;
        fields.serialize_field("direction", &self.direction)?;
        fields.end()
    }

    fn load<'de, T, D: Deserializer<'de>>(
        checked_new: fn(Hex, HexDirection) -> Option<T>,
        deserializer: D,
    ) -> Result<T, D::Error> {
        let Self { hex, direction } = match Dialect::of::<D::Error>() {
            Dialect::Ron => deserializer.deserialize_any(UnderAnyName)?,
            _ => Self::deserialize(deserializer)?,
        };
        checked_new(hex, direction).ok_or_else(|| {
            de::Error::custom(format_args!("a tile {direction} of {hex} would leave the grid"))
        })
    }
}

struct UnderAnyName;

impl<'de> Visitor<'de> for UnderAnyName {
    type Value = Side;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a struct with the fields `hex` and `direction`")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Side, A::Error> {
        Side::deserialize(MapAccessDeserializer::new(fields))
    }
}

impl Serialize for Edge {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Side { hex: self.hexes()[0], direction: self.direction() }.store("Edge", serializer)
    }
}

impl<'de> Deserialize<'de> for Edge {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Side::load(Self::checked_new, deserializer)
    }
}

impl Serialize for Corner {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Side { hex: self.hex, direction: self.direction }.store("Corner", serializer)
    }
}

impl<'de> Deserialize<'de> for Corner {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Side::load(Self::checked_new, deserializer)
    }
}
