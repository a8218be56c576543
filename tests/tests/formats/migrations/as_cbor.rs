use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error};

pub fn as_cbor<'de, D: Deserializer<'de>, T: DeserializeOwned>(field: D) -> Result<T, D::Error> {
    ciborium::Value::deserialize(field)?.deserialized().map_err(Error::custom)
}
