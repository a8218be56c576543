//! Tiled maps: the reader by itself, and `tiled!` in a user's crate.
#![cfg(feature = "tiled")]

mod classes;
mod compiled;
mod editor;
mod exports;
mod folder;
mod json;
mod objects;
mod package;
mod projects;
mod properties;
mod reading;
mod refusals;
