//! Every answer that the page can show, worked out by the library.
//! `assets/script/data.js` has the types.

use hex_core::{Hex, HexDirection, HexMap, HexSet, HexVector, Tile, board};
use serde_json::{Value, json};

use crate::level::{Canvas, Cell, Level};

const RADIUS: u32 = 4;
/// No two tiles are farther apart.
pub const LARGEST_RING: u32 = 2 * RADIUS;

board!(pub Grid = hexagon(RADIUS));

fn position(hex: Hex, neighbors: [Option<usize>; 6]) -> Value {
    json!({ "cube": hex.to_cube(), "literal": format!("hex!{hex}"), "neighbors": neighbors })
}

pub fn grid() -> Value {
    Tile::<Grid>::all().map(grid_tile).collect()
}

fn grid_tile(tile: Tile<Grid>) -> Value {
    let hex: Hex = tile.hex();
    let axis = |direction: HexDirection| -> Vec<usize> {
        tile.ray(direction).chain(tile.ray(direction.opposite())).map(Tile::index).collect()
    };
    let line = |end: Tile<Grid>| -> Vec<usize> {
        hex.line_to(end.hex()).filter_map(Tile::<Grid>::new).map(Tile::index).collect()
    };
    let mut data: Value =
        position(hex, HexDirection::ALL.map(|d| tile.neighbor(d).map(Tile::index)));
    data["axes"] = json!([HexDirection::SE, HexDirection::E, HexDirection::NE].map(axis));
    data["rings"] = (1..=LARGEST_RING).map(|radius: u32| ring(hex, radius)).collect();
    data["lines"] = Tile::all().map(line).collect();
    data
}

fn ring(center: Hex, radius: u32) -> Value {
    let member = |tile: Tile<Grid>| -> Value {
        let offset: HexVector = tile.hex() - center;
        let delta: [i32; 3] = offset.into();
        json!({ "tile": tile.index(), "delta": delta, "largest": delta.map(|part| part.unsigned_abs() == offset.length()) })
    };
    let members: Value = center.ring(radius).filter_map(Tile::new).map(member).collect();
    json!({ "size": center.ring(radius).len(), "members": members })
}

pub fn level(level: &Level) -> Value {
    let numbers: HexMap<Canvas, Option<u16>> = level.numbers();
    let number = |tile: Tile<Canvas>| -> Option<usize> { numbers[tile].map(usize::from) };
    let tile_data = |cell: &Cell| -> Value {
        let seen: HexSet<Canvas> = level.open.field_of_view(cell.tile, u32::MAX);
        let path = level.open.path(level.start, cell.tile);
        let mut data: Value =
            position(cell.hex, HexDirection::ALL.map(|d| number(cell.tile.neighbor(d)?)));
        data["open"] = level.open.contains(cell.tile).into();
        data["route"] = json!(path.map(|path| {
            path.directions().iter().map(|step| step.index().to_string()).collect::<String>()
        }));
        data["sees"] = digits(&seen, &level.cells).into();
        data
    };
    json!({ "start": number(level.start), "flat": level.flat, "tiles": level.cells.iter().map(tile_data).collect::<Value>() })
}

/// Which of `cells` are in `set`, four to a hexadecimal digit.
fn digits(set: &HexSet<Canvas>, cells: &[Cell]) -> String {
    let digit = |four: &[Cell]| {
        let bits = four.iter().rfold(0, |bits, cell| 2 * bits + u32::from(set.contains(cell.tile)));
        char::from_digit(bits, 16)
    };
    cells.chunks(4).filter_map(digit).collect()
}
