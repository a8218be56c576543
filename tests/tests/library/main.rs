//! The library against naive models. One binary, so that it links once.

#[macro_use]
mod common;

mod boards;
mod conversions;
mod coordinates;
mod directions;
mod graphics;
mod layouts;
mod macros;
mod maps;
mod pictures;
mod plans;
mod poses;
mod search;
mod sets;
mod sight;
mod stored_forms;
mod text;
mod walks;
mod walls;
