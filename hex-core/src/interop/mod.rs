//! Optional integrations, each behind the feature of its name.

#[cfg(feature = "defmt")]
mod defmt;
#[cfg(feature = "embedded-graphics")]
pub(crate) mod graphics;
#[cfg(feature = "serde")]
mod serde;
