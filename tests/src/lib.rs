//! Naive models that the tests compare the library with, and the manual as doctests.

pub mod geometry;
pub mod search;
pub mod support;

macro_rules! doctests {
    ($($name:ident: $page:literal,)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../docs/", $page, ".md"))]
        mod $name {}
    )*};
}

doctests! {
    tutorial: "tutorial",
    coordinates: "coordinates",
    boards: "boards",
    macros: "macros",
    const_tables: "const-tables",
    sets_and_search: "search",
    moves: "moves",
    whole_boards: "whole-boards",
    generic: "generic",
    robots: "robots",
    recipes: "recipes",
    firmware: "firmware",
    avr: "avr",
    migrating: "migrating",
    formats: "formats",
}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
mod readme {}
