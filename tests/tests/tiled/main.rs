//! Tiled maps: the reader by itself, and `tiled!` in a user's crate.
#![cfg(feature = "tiled")]

mod cells;
mod classes;
mod compiled;
mod editor;
mod exports;
mod folder;
mod huge;
mod json;
mod object_layers;
mod objects;
mod package;
mod projects;
mod properties;
mod reading;
mod refusals;
