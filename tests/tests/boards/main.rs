//! Boards and what is stored on them.

mod any_shape;
mod edges_and_corners;
mod flash;
mod generic;
mod grids;
mod maps;
mod outlines;
mod patterns;
mod pictures;
mod sets;
mod shapes;
mod stored_forms;
mod symmetries;
mod tiles;
mod translations;
mod walls;
mod wiring;
