//! The values in `tests/stored`. The releases wrote those files from this code, so it cannot change.

pub mod buffered;
pub mod v1;
pub mod v2;
pub mod v3;
