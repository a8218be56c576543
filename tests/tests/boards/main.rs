//! Boards and what is stored on them.

mod maps;
mod pictures;
mod sets;
mod shapes;
mod tiles;
mod walls;
