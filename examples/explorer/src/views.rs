//! Every answer that the page can show.
//! `assets/script/data.js` has the types.

use std::collections::VecDeque;

use hex_core::{Hex, HexDirection, HexMap, HexVector, Tile, board};
use serde_json::{Value, json};

use crate::level::{Canvas, Cell, Ground, Level};
use crate::sight;

pub const RADIUS: u32 = 4;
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
    let before = predecessors(level);
    let tile_data = |(cell, sees): (&Cell, String)| -> Value {
        let mut data: Value =
            position(cell.hex, HexDirection::ALL.map(|d| number(cell.tile.neighbor(d)?)));
        data["open"] = level.open.contains(cell.tile).into();
        if cell.ground == Ground::Empty {
            data["empty"] = true.into();
        }
        data["before"] = before[cell.tile].and_then(number).into();
        data["sees"] = sees.into();
        data
    };
    let tiles: Value = level.cells.iter().zip(sight::of_cells(level)).map(tile_data).collect();
    let places: Value = level.cells.iter().map(|cell| cell.tile.index()).collect();
    json!({ "start": number(level.start), "flat": level.flat, "tiles": tiles, "places": places })
}

/// The tile before each on its `path` from the start. A search for each would take minutes on a
/// large level. `path` breaks ties by the lowest direction, as this order of visits does.
fn predecessors(level: &Level) -> HexMap<Canvas, Option<Tile<Canvas>>> {
    let mut before = HexMap::filled(None);
    let mut queue = VecDeque::from([level.start]);
    let mut unreached = level.open.without(level.start);
    while let Some(tile) = queue.pop_front() {
        for next in HexDirection::ALL.into_iter().filter_map(|d| tile.neighbor(d)) {
            if unreached.contains(next) {
                unreached.remove(next);
                before[next] = Some(tile);
                queue.push_back(next);
            }
        }
    }
    before
}
