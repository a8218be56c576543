//! The recipes of `docs/guide/moves.md` and `docs/reference/recipes.md`, on seeded inputs, against naive models.
//!
//! `build.rs` makes a macro of each recipe's code, which a test expands.
#![deny(unused_macros, reason = "every recipe needs a test")]
#![allow(unused_imports, reason = "a recipe also imports what its example needs")]

include!(concat!(env!("OUT_DIR"), "/recipes.rs"));

mod fleet;
mod hex_game;
mod levels;
mod loading;
mod moves;
mod robots;
mod tactics;
