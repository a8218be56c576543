//! What the macros make.

mod maps_and_sets;
mod values;
mod walks;
