//! The line under a picture of walls that lists those on a seam: `seam walls: (5, 0) E; (5, 1) E`.

use core::fmt;

use super::cursor::Cursor;
use super::reader::Reader;
use super::{PictureError, PictureErrorKind};
use crate::board::{Board, Tile};
use crate::coord::{Edge, Hex, HexDirection};
use crate::support::control::some;
use crate::support::message::Message;
use crate::walls::WallSet;

/// Room for the longest position, and for more, so that what is cut short is not valid.
type Phrase = Message<32>;

const NO_LEGEND: &[(char, ())] = &[];

pub(super) fn write_seam_walls<B: Board>(
    f: &mut fmt::Formatter<'_>,
    walls: &WallSet<B>,
) -> fmt::Result {
    let on_seam = walls.iter().filter(|edge: &Edge| Tile::<B>::new(edge.hexes()[1]).is_none());
    for (number, edge) in on_seam.enumerate() {
        f.write_str(if number == 0 { "\nseam walls:" } else { ";" })?;
        let side: HexDirection = edge.direction();
        let name: &str = if B::SHAPE.flat { side.flat_name() } else { side.name() };
        write!(f, " {} {name}", edge.hexes()[0])?;
    }
    Ok(())
}

/// Reads each such line that is next.
pub(super) const fn read_seam_walls<B: Board>(
    reader: &mut Reader<'_>,
    walls: &mut WallSet<B>,
) -> Result<(), PictureError> {
    loop {
        let after_rows: Cursor<'_> = reader.cursor;
        reader.find_row(NO_LEGEND);
        if !matches!(take_through(reader, ':').as_str().as_bytes(), b"seamwalls:") {
            reader.cursor = after_rows;
            return Ok(());
        }
        while reader.find_symbol(NO_LEGEND).is_some() {
            let error: PictureError = reader.error(PictureErrorKind::SeamWall);
            let start: Cursor<'_> = reader.cursor;
            let Some((tile, side)) = read_wall::<B>(reader) else {
                reader.cursor = start;
                return Err(error);
            };
            walls.insert(tile, side);
        }
    }
}

/// Passes a tile and one of its sides, which must be on a seam.
const fn read_wall<B: Board>(reader: &mut Reader<'_>) -> Option<(Tile<B>, HexDirection)> {
    let Ok(hex) = Hex::parse(take_through(reader, ')').as_str()) else { return None };
    let name: Phrase = take_through(reader, ';');
    let side = if B::SHAPE.flat {
        HexDirection::parse_flat(name.as_str())
    } else {
        HexDirection::parse(name.as_str())
    };
    let (tile, Ok(side)) = (some!(Tile::new(hex)), side) else { return None };
    if tile.neighbor(side).is_none() && tile.beyond::<true>(side).is_some() {
        Some((tile, side))
    } else {
        None
    }
}

/// Passes the symbols up to `last`, or to the end of the line. It gives them in lower case, and
/// without a semicolon.
const fn take_through(reader: &mut Reader<'_>, last: char) -> Phrase {
    let mut phrase: Phrase = Message::new();
    while let Some(symbol) = reader.find_symbol(NO_LEGEND) {
        reader.cursor.advance();
        if symbol != ';' {
            phrase.char(symbol.to_ascii_lowercase());
        }
        if symbol == last || symbol == ';' {
            break;
        }
    }
    phrase
}
