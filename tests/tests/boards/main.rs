//! Boards and what is stored on them.

mod any_shape;
mod grids;
mod images;
mod lattice;
mod maps;
mod pictures;
mod sets;
mod shapes;
mod tiles;
mod walls;
