//! What macro expansions and the explorer call. None of it is part of the API.

mod drawing;
mod gap;
mod integer;
mod keys;
mod lists;
mod literal;
mod pattern;
mod picture;
mod property;
mod refused;
mod route;
mod sparse;
mod table;
mod terrain;
mod tiled;
pub mod variable;
mod walk;

#[cfg(feature = "macros")]
pub use hex_macros as macros;

pub use crate::board::{Cells, Shape, Tiling, Top};
pub use crate::picture::{Drawing, DrawingError, Symbols};
pub use crate::search::engines::packing::{Batch, Survey};
pub use crate::spreadsheet::grid;
pub use drawing::named_drawing;
pub use gap::Gaps;
pub use integer::{integer, widen};
pub use keys::{key_count, keys};
pub use lists::{Lists, words};
pub use literal::{
    Packed, TileAt, cell_index, coordinates, direction_index, direction_offset, pack, tile_index,
};
pub use pattern::pattern;
pub use picture::{Picture, legend, legend_numbers, legend_values, paint};
pub use property::{Properties, Property};
pub use refused::Refused;
pub use route::{EMPTY_ROUTE, route, route_len};
pub use sparse::{sparse, sparse_entries};
pub use table::{start_array, start_table, table_tile};
pub use terrain::terrain;
pub use tiled::{hexes_in_runs, layer, named, tiles_at};
pub use walk::{board_len, walk};
