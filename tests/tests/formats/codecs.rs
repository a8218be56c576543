//! Each format as a pair of functions. A binary one is written in hexadecimal.

use std::fmt::Write;

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Json,
    JsonCore,
    Postcard,
    Cbor,
    Ron,
    RonNamed,
    /// Inside a variant, which then stands for a struct's own brackets.
    RonUnwrapped,
    Toml,
}

use Format::{Cbor, Json, JsonCore, Postcard, Ron, RonNamed, RonUnwrapped, Toml};

#[derive(Serialize, Deserialize)]
struct Document<T> {
    value: T,
}

impl Format {
    pub const ALL: [Self; 8] = [Json, JsonCore, Postcard, Cbor, Ron, RonNamed, RonUnwrapped, Toml];

    pub fn write<T: Serialize>(self, value: &T) -> String {
        match self {
            Json => serde_json::to_string(value).unwrap(),
            JsonCore => {
                let mut buffer = vec![0; 1 << 17];
                let len = serde_json_core::to_slice(value, &mut buffer).unwrap();
                String::from_utf8_lossy(&buffer[..len]).into()
            }
            Postcard => hexadecimal(&postcard::to_allocvec(value).unwrap()),
            Cbor => {
                let mut bytes = Vec::new();
                ciborium::into_writer(value, &mut bytes).unwrap();
                hexadecimal(&bytes)
            }
            Ron => ron::to_string(value).unwrap(),
            RonNamed => {
                let style = PrettyConfig::new().struct_names(true).depth_limit(0);
                ron::ser::to_string_pretty(value, style).unwrap()
            }
            RonUnwrapped => unwrapping().to_string(&Ok::<_, ()>(value)).unwrap(),
            Toml => toml::to_string(&Document { value }).unwrap().replace('\n', "\\n"),
        }
    }

    pub fn read<T: DeserializeOwned>(self, text: &str) -> Result<T, Box<dyn std::error::Error>> {
        Ok(match self {
            Json => serde_json::from_str(text)?,
            JsonCore => serde_json_core::from_str(text).map_err(|error| error.to_string())?.0,
            Postcard => postcard::from_bytes(&bytes(text)).map_err(|error| error.to_string())?,
            Cbor => ciborium::from_reader(&bytes(text)[..])?,
            Ron | RonNamed => ron::from_str(text)?,
            RonUnwrapped => unwrapping().from_str::<Result<T, ()>>(text)?.unwrap(),
            Toml => toml::from_str::<Document<T>>(&text.replace("\\n", "\n"))?.value,
        })
    }
}

fn unwrapping() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::UNWRAP_VARIANT_NEWTYPES)
}

fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |mut text, byte| {
        write!(text, "{byte:02x}").unwrap();
        text
    })
}

fn bytes(text: &str) -> Vec<u8> {
    (0..text.len())
        .step_by(2)
        .map(|at| u8::from_str_radix(&text[at..at + 2], 16).unwrap())
        .collect()
}
