//! Tiled's JSON, arranged as the elements of its XML. Nothing here decides what a file means.

mod arrange;
mod node;
mod parse;

pub use arrange::root;
pub use node::Node;
