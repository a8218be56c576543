//! Boards and what is stored on them.

mod maps;
mod pictures;
mod sets;
mod tiles;
mod walls;
