//! The macros and the optional features.

mod graphics;
mod literals;
mod macros;
mod patterns;
mod rasteriser;
mod stored_forms;
mod walk_macros;
