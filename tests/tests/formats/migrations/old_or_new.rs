use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error};

pub fn old_or_new<'de, D: Deserializer<'de>, T: DeserializeOwned>(field: D) -> Result<T, D::Error> {
    // The first of these values can hold a byte string, and the second makes a list of it.
    let stored = ciborium::Value::deserialize(field)?;
    serde_json::to_value(stored).and_then(serde_json::from_value).map_err(Error::custom)
}
