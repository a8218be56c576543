#![doc = include_str!("../README.md")]

mod board;
mod compass;
mod dir;
mod drawing;
mod early;
mod forwarded;
mod grid;
mod hex;
mod hex_map;
mod hex_set;
mod hexes;
mod input;
mod invocation;
mod limits;
mod number;
mod output;
mod packed_routes;
mod pattern;
mod picture;
mod route;
mod shape;
mod sparse;
mod table;
mod tile;
mod tiled;
mod unfinished;
mod variables;
mod wall_set;

use proc_macro::TokenStream;

/// A position: `hex!(2, -1)`.
#[proc_macro]
pub fn hex(input: TokenStream) -> TokenStream {
    invocation::expand(input.into(), hex::expand_hex).into()
}

/// A vector: `vector!(1, 0)`.
#[proc_macro]
pub fn vector(input: TokenStream) -> TokenStream {
    invocation::expand(input.into(), hex::expand_vector).into()
}

/// A direction: `dir!(NE)`.
#[proc_macro]
pub fn dir(input: TokenStream) -> TokenStream {
    invocation::expand(input.into(), dir::expand).into()
}

/// An array of directions: `route!(NE * 2, E)`.
#[proc_macro]
pub fn route(input: TokenStream) -> TokenStream {
    invocation::expand(input.into(), route::expand).into()
}

/// A walk as an array: `hexes!(Hex::ORIGIN.ring(2))`.
#[proc_macro]
pub fn hexes(input: TokenStream) -> TokenStream {
    invocation::expand(input.into(), hexes::expand).into()
}

/// A board type: `board!(pub Arena = hexagon(8))`.
#[proc_macro]
pub fn board(input: TokenStream) -> TokenStream {
    invocation::expand_items(input.into(), |core, input| {
        board::expand(core, input).map_err(limits::shortened)
    })
    .into()
}

/// A board from a Tiled map: `tiled!(pub Cave = "levels/cave.tmx")`.
#[proc_macro]
pub fn tiled(input: TokenStream) -> TokenStream {
    invocation::expand_items(input.into(), tiled::expand).into()
}

/// A tile of a board: `tile!(Arena, 7, 0)`.
#[proc_macro]
pub fn tile(input: TokenStream) -> TokenStream {
    invocation::expand(input.into(), tile::expand).into()
}

/// A map with a value computed for each tile: `table!(Arena, |t| t.index())`.
#[proc_macro]
pub fn table(input: TokenStream) -> TokenStream {
    invocation::expand(input.into(), table::expand).into()
}

/// The routes of a const terrain, packed: `packed_routes!(Floor, Terrain::new(&OPEN))`.
#[proc_macro]
pub fn packed_routes(input: TokenStream) -> TokenStream {
    invocation::expand(input.into(), packed_routes::expand).into()
}

/// A set from a picture or a walk: `hex_set!(Small, include_str!("walls.hex"))`.
#[proc_macro]
pub fn hex_set(input: TokenStream) -> TokenStream {
    invocation::expand(input.into(), hex_set::expand).into()
}

/// A map from a picture and a legend: `hex_map!(Lane, ". #", { '.' => 0, '#' => 1 })`.
#[proc_macro]
pub fn hex_map(input: TokenStream) -> TokenStream {
    invocation::expand(input.into(), hex_map::expand).into()
}

/// Walls from a picture: `wall_set!(Lane, "o | o")`.
#[proc_macro]
pub fn wall_set(input: TokenStream) -> TokenStream {
    invocation::expand(input.into(), wall_set::expand).into()
}

/// A shape with no board, from a drawing: `pattern!("# # #")`.
#[proc_macro]
pub fn pattern(input: TokenStream) -> TokenStream {
    invocation::expand(input.into(), pattern::expand).into()
}
