//! The macros and the optional features.

mod graphics;
mod macros;
mod rasteriser;
mod stored_forms;
mod walk_macros;
