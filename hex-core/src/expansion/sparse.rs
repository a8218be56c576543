//! The sparse `hex_map!`. Each entry is a tile and the number of its value.
#![allow(clippy::missing_panics_doc, reason = "each panic is a macro's compile error")]

use crate::board::{Board, Tile};
use crate::map::HexMap;
use crate::set::HexSet;
use crate::support::message::ErrorMessage;

/// `entries`, if no tile has two values, and none lacks one.
#[must_use]
#[track_caller]
pub const fn sparse_entries<B: Board>(
    entries: &[(Tile<B>, usize)],
    has_default: bool,
) -> &[(Tile<B>, usize)] {
    let (mut unlisted, mut rest) = (HexSet::<B>::ALL, entries);
    while let [(tile, _), others @ ..] = rest {
        if !unlisted.remove(*tile) {
            refuse(*tile, " is listed twice: remove one entry");
        }
        rest = others;
    }
    if let (Some(tile), false) = (unlisted.first(), has_default) {
        refuse(tile, " has no value: list it, or end with `_ => value`");
    }
    entries
}

#[track_caller]
const fn refuse<B: Board>(tile: Tile<B>, fault: &str) -> ! {
    let hex = tile.hex();
    ErrorMessage::new().text("the tile ").pair(hex.q as i64, hex.r as i64).text(fault).panic()
}

/// The last value is that of the tiles which are not listed.
#[must_use]
pub const fn sparse<B: Board, T: Copy>(
    mut entries: &[(Tile<B>, usize)],
    values: &[T],
) -> HexMap<B, T> {
    let mut map = HexMap::filled(values[values.len() - 1]);
    while let [(tile, number), others @ ..] = entries {
        map.set(*tile, values[*number]);
        entries = others;
    }
    map
}
