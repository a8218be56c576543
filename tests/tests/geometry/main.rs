//! Coordinates, walks and layouts.

mod conversions;
mod coordinates;
mod directions;
mod edges;
mod layouts;
mod pixel_layouts;
mod poses;
mod text;
mod walks;
