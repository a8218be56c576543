//! Naive models that the tests compare the library with.

pub mod geometry;
pub mod search;
