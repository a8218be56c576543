//! The formats that need a call of their own.

use core::any::type_name;

/// serde allows one try at reading a value, and no one call suits every format: serde-json-core
/// reads bytes only as a sequence, while RON cannot read the bytes that it has stored as one.
/// `is_human_readable` does not tell those two apart.
#[derive(Clone, Copy)]
pub(super) enum Dialect {
    /// serde-json-core has no bytes, and `serde_json` takes any string for them.
    Json,
    /// It reads long bytes only when asked for an owned buffer.
    Ciborium,
    /// It checks a struct's name.
    Ron,
    Other,
}

impl Dialect {
    /// Goes by the crate of the format's error type, which adapters and `serde(flatten)` keep.
    #[inline(always)]
    pub(super) fn of<Error>() -> Self {
        let path = type_name::<Error>();
        if path.starts_with("serde_json::") || path.starts_with("serde_json_core::") {
            Self::Json
        } else if path.starts_with("ciborium::") {
            Self::Ciborium
        } else if path.starts_with("ron::") {
            Self::Ron
        } else {
            Self::Other
        }
    }
}
