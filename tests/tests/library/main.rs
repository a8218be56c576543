//! The library against naive models. One binary, so that it links once.

#[macro_use]
mod common;

mod boards;
mod coordinates;
mod directions;
mod macros;
mod maps;
mod text;
mod walks;
