//! Each format as a pair of functions.

use std::error::Error;
use std::str::from_utf8;

use bincode::config::standard;
use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Json,
    JsonCore,
    JsonWasm,
    Json5,
    Yaml,
    Toml,
    Ron,
    RonNamed,
    /// Inside a variant, which then stands for a struct's own brackets.
    RonUnwrapped,
    Postcard,
    Bincode,
    Cbor,
    MiniCbor,
    /// With a struct as a list of its fields.
    MessagePack,
    MessagePackNamed,
}

use Format::{
    Bincode, Cbor, Json, Json5, JsonCore, JsonWasm, MessagePack, MessagePackNamed, MiniCbor,
    Postcard, Ron, RonNamed, RonUnwrapped, Toml, Yaml,
};

#[derive(Serialize, Deserialize)]
struct Document<T> {
    value: T,
}

impl Format {
    pub const ALL: [Self; 15] = [
        Json,
        JsonCore,
        JsonWasm,
        Json5,
        Yaml,
        Toml,
        Ron,
        RonNamed,
        RonUnwrapped,
        Postcard,
        Bincode,
        Cbor,
        MiniCbor,
        MessagePack,
        MessagePackNamed,
    ];

    /// How the name of a file in `tests/stored` ends.
    pub fn extension(self) -> &'static str {
        match self {
            Json => "json",
            JsonCore => "core.json",
            JsonWasm => "wasm.json",
            Json5 => "json5",
            Yaml => "yaml",
            Toml => "toml",
            Ron => "ron",
            RonNamed => "named.ron",
            RonUnwrapped => "unwrapped.ron",
            Postcard => "postcard",
            Bincode => "bincode",
            Cbor => "cbor",
            MiniCbor => "mini.cbor",
            MessagePack => "msgpack",
            MessagePackNamed => "named.msgpack",
        }
    }

    pub fn write<T: Serialize>(self, value: &T) -> Result<Vec<u8>, Box<dyn Error>> {
        Ok(match self {
            Json => serde_json::to_vec(value)?,
            JsonCore => {
                let mut buffer = vec![0; 1 << 17];
                let len = serde_json_core::to_slice(value, &mut buffer).map_err(message)?;
                buffer[..len].into()
            }
            JsonWasm => serde_json_wasm::to_vec(value)?,
            Json5 => json5::to_string(value)?.into(),
            Yaml => serde_yaml_ng::to_string(value)?.into(),
            Toml => toml::to_string(&Document { value })?.into(),
            Ron => ron::to_string(value)?.into(),
            RonNamed => {
                let style = PrettyConfig::new().struct_names(true).depth_limit(0);
                ron::ser::to_string_pretty(value, style)?.into()
            }
            RonUnwrapped => unwrapping().to_string(&Ok::<_, ()>(value))?.into(),
            Postcard => postcard::to_allocvec(value).map_err(message)?,
            Bincode => bincode::serde::encode_to_vec(value, standard())?,
            MiniCbor => minicbor_serde::to_vec(value).map_err(message)?,
            MessagePack => rmp_serde::to_vec(value)?,
            MessagePackNamed => rmp_serde::to_vec_named(value)?,
            Cbor => {
                let mut bytes = Vec::new();
                ciborium::into_writer(value, &mut bytes)?;
                bytes
            }
        })
    }

    pub fn read<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, Box<dyn Error>> {
        Ok(match self {
            Json => serde_json::from_slice(bytes)?,
            JsonCore => serde_json_core::from_slice(bytes).map_err(message)?.0,
            JsonWasm => serde_json_wasm::from_slice(bytes)?,
            Json5 => json5::from_str(from_utf8(bytes)?)?,
            Yaml => serde_yaml_ng::from_slice(bytes)?,
            Toml => toml::from_slice::<Document<T>>(bytes)?.value,
            Ron | RonNamed => ron::de::from_bytes(bytes)?,
            RonUnwrapped => unwrapping().from_bytes::<Result<T, ()>>(bytes)?.unwrap(),
            Postcard => postcard::from_bytes(bytes).map_err(message)?,
            Bincode => bincode::serde::decode_from_slice(bytes, standard())?.0,
            Cbor => ciborium::from_reader(bytes)?,
            MiniCbor => minicbor_serde::from_slice(bytes).map_err(message)?,
            MessagePack | MessagePackNamed => rmp_serde::from_slice(bytes)?,
        })
    }

    /// The file that loading `old` as a `T` and saving it gives.
    pub fn save_again<T: Serialize + DeserializeOwned>(self, old: &[u8]) -> Vec<u8> {
        self.write(&self.read::<T>(old).unwrap()).unwrap()
    }
}

fn unwrapping() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::UNWRAP_VARIANT_NEWTYPES)
}

/// For the errors of `no_std` formats, which need not implement `Error`.
fn message(error: impl std::fmt::Display) -> String {
    format!("{error}")
}

/// A value that sees its format only through erased-serde.
#[derive(PartialEq, Debug)]
pub struct Erased<T>(pub T);

impl<T: Serialize> Serialize for Erased<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        erased_serde::serialize(&self.0, serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Erased<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut erased = <dyn erased_serde::Deserializer>::erase(deserializer);
        erased_serde::deserialize(&mut erased).map(Self).map_err(de::Error::custom)
    }
}
