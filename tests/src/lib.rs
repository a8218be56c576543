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
    tutorial: "guide/tutorial",
    coordinates: "guide/coordinates",
    boards: "guide/boards",
    macros: "guide/macros",
    const_tables: "guide/const-tables",
    sets_and_search: "guide/search",
    moves: "guide/moves",
    whole_boards: "guide/whole-boards",
    generic: "guide/generic",
    robots: "guide/robots",
    recipes: "reference/recipes",
    firmware: "guide/firmware",
    avr: "reference/avr",
    migrating: "reference/migrating",
    formats: "reference/formats",
}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
mod readme {}
