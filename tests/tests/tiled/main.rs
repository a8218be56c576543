//! Tiled maps: the reader by itself, and `tiled!` in a user's crate.
#![cfg(feature = "tiled")]

mod compiled;
mod editor;
mod objects;
mod package;
mod properties;
mod reading;
mod refusals;
