//! What const fns lack from `core`. Nothing here knows of hexagons.

pub(crate) mod array;
#[cfg(target_arch = "avr")]
mod avr;
#[cfg(target_arch = "avr")]
mod avr_multiply;
pub(crate) mod control;
pub(crate) mod heap;
pub(crate) mod in_place;
pub(crate) mod invariant;
pub(crate) mod iterator;
pub(crate) mod list;
pub(crate) mod message;
pub(crate) mod modulo;
pub(crate) mod pad;
pub(crate) mod same;
pub(crate) mod values;
pub(crate) mod whole;
pub(crate) mod window;
