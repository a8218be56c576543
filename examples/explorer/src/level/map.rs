//! A level from a Tiled map, with the coordinates that `tiled!` gives it.

use hex_core::{Hex, Offset};
use hex_tmx::{Map, Stagger};

use super::shape::Shape;
use super::walls::Walls;
use super::{MAX_TILES, Plan, Rules, Start, too_large};

const QUOTED_NAMES: usize = 12;

pub fn read(map: &Map, rules: &Rules) -> Result<Plan, String> {
    if rules.kind.is_some() || rules.flat || rules.origin.is_some() {
        return Err("a map has its own shape: leave out --shape, --flat and --origin".into());
    }
    if map.cells.len() > MAX_TILES {
        return Err(format!("the map has {} cells, so {}", map.cells.len(), too_large()));
    }
    let offset = match map.stagger {
        Stagger::OddR => Offset::OddR,
        Stagger::EvenR => Offset::EvenR,
        Stagger::OddQ => Offset::OddQ,
        Stagger::EvenQ => Offset::EvenQ,
    };
    let walls = Walls::new(map, rules)?;
    let tile = |(cell, &(x, y)): (usize, &(i16, i16))| {
        let hex = Hex::from_offset(offset, x.into(), y.into()).map_err(|why| why.to_string())?;
        let (id, ground) = walls.at(cell).map_err(|fault| format!("cell ({x}, {y}): {fault}"))?;
        Ok((hex, if id == 0 { String::new() } else { id.to_string() }, ground))
    };
    let tiles = map.cells.iter().enumerate().map(tile).collect::<Result<_, String>>()?;
    let is_start = |name: &&String| name.eq_ignore_ascii_case("start");
    let start = match &rules.start {
        Some(Start::At(hex)) => Some(*hex),
        Some(Start::Named(name, _)) => Some(object(map, offset, name)?),
        None => {
            let name = map.objects.iter().map(|object| &object.name).find(is_start);
            if let (None, Some(why)) = (name, &map.lost_name) {
                return Err(format!("the start may come from {why}, or give --start Q,R"));
            }
            name.map(|name| object(map, offset, name)).transpose()?
        }
    };
    let flat = map.stagger.is_flat();
    let shape = map.size.map_or_else(
        || "infinite map".into(),
        |(width, height)| Shape::Rectangle(width as i16, height as i16, offset).to_string(),
    );
    let board = format!("{}{shape}", if flat { "flat " } else { "" });
    let declared = map.size.map_or_else(String::new, |_| format!(" and board!(Level = {board})"));
    let note = format!(
        "The coordinates are those of tiled!(Level = PATH){declared}. \
         The editor's cell (x, y) is Hex::from_offset(Offset::{offset:?}, x, y)."
    );
    Ok(Plan { board, flat, tiles, start, note, warnings: walls.warnings() })
}

/// The tile under an object's center.
fn object(map: &Map, offset: Offset, name: &str) -> Result<Hex, String> {
    let mut named = map.objects.iter().filter(|object| object.name == name);
    let (x, y) = match (named.next(), named.next()) {
        (Some(object), None) => {
            object.cell.clone().map_err(|why| format!("{name:?} needs {why}"))?
        }
        (_, Some(_)) => {
            return Err(format!(
                "several objects are named {name:?}: rename one, or give --start Q,R"
            ));
        }
        (None, None) => {
            if let Some(why) = &map.lost_name {
                return Err(format!(
                    "--start: no object is named {name:?}, unless it comes from {why}"
                ));
            }
            let names = quoted(map.objects.iter().map(|object| &object.name));
            return Err(format!(
                "--start: {name:?} is neither Q,R nor an object: the map has {names}"
            ));
        }
    };
    Hex::from_offset(offset, x, y).map_err(|_| format!("{name:?} is far off the map: move it"))
}

pub fn quoted<'a>(names: impl ExactSizeIterator<Item = &'a String>) -> String {
    let more = if names.len() > QUOTED_NAMES { " and more" } else { "" };
    let names: Vec<String> = names.take(QUOTED_NAMES).map(|name| format!("{name:?}")).collect();
    if names.is_empty() { "none".into() } else { names.join(", ") + more }
}
