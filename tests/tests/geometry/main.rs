//! Coordinates, walks and layouts.

mod beams;
mod cells;
mod conversions;
mod coordinates;
mod courses;
mod directions;
mod edges;
mod flat_names;
mod layouts;
mod pixel_layouts;
mod poses;
mod symmetries;
mod text;
mod walks;
mod zones;
