//! A level from a Tiled map, with the coordinates that `tiled!` gives it.

use std::ops::RangeInclusive;

use hex_core::{Hex, Offset};
use hex_tmx::{Layer, Map, Stagger};

use super::shape::Shape;
use super::{MAX_TILES, Plan, Rules, Start, too_large};

/// A layer with one of these names, in any case, holds the walls unless an option says otherwise.
const WALL_LAYERS: [&str; 5] = ["walls", "wall", "obstacles", "collision", "collisions"];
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
        let (id, is_open) = walls.at(cell).map_err(|fault| format!("cell ({x}, {y}): {fault}"))?;
        Ok((hex, if id == 0 { String::new() } else { id.to_string() }, is_open))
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
    Ok(Plan { board, flat, tiles, start, note })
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

fn quoted<'a>(names: impl ExactSizeIterator<Item = &'a String>) -> String {
    let more = if names.len() > QUOTED_NAMES { " and more" } else { "" };
    let names: Vec<String> = names.take(QUOTED_NAMES).map(|name| format!("{name:?}")).collect();
    if names.is_empty() { "none".into() } else { names.join(", ") + more }
}

type Ids = Vec<RangeInclusive<u32>>;

/// Which cells of a map block.
struct Walls<'a> {
    map: &'a Map,
    layer: Option<&'a Layer>,
    blocked: Option<Ids>,
    open: Option<Ids>,
}

impl<'a> Walls<'a> {
    fn new(map: &'a Map, rules: &Rules) -> Result<Self, String> {
        let blocked = rules.walls.as_deref().map(|list| ids("--walls", list)).transpose()?;
        let open = rules.open.as_deref().map(|list| ids("--open", list)).transpose()?;
        let matching = |test: &dyn Fn(&Layer) -> bool| -> Vec<&Layer> {
            map.layers.iter().filter(|layer| test(layer)).collect()
        };
        let layers = match &rules.layer {
            Some(name) if map.layers.iter().any(|layer| layer.path == *name) => {
                matching(&|layer| layer.path == *name)
            }
            Some(name) => matching(&|layer| layer.name == *name),
            None if blocked.is_some() || open.is_some() => Vec::new(),
            None => matching(&|layer| WALL_LAYERS.contains(&layer.name.to_lowercase().as_str())),
        };
        match (&layers[..], &rules.layer) {
            ([], Some(name)) => {
                let names = quoted(map.layers.iter().map(|layer| &layer.path));
                Err(format!("--layer: no tile layer is named {name:?}: the map has {names}"))
            }
            ([_, _, ..], _) => {
                let names = quoted(layers.iter().map(|layer| &layer.path));
                Err(format!(
                    "the walls could be in any of the layers {names}: give --layer a name that only one has"
                ))
            }
            _ => Ok(Self { map, layer: layers.first().copied(), blocked, open }),
        }
    }

    /// The id to show at the `cell`th cell, and whether it is open.
    fn at(&self, cell: usize) -> Result<(u32, bool), String> {
        let ids = self.map.layers.iter().map(|layer| layer.ids[cell]);
        let top = ids.rev().find(|&id| id != 0).unwrap_or(0);
        let id = self.layer.map_or(top, |layer| layer.ids[cell]);
        let lists = |ids: &Option<Ids>| Some(ids.as_ref()?.iter().any(|range| range.contains(&id)));
        match (lists(&self.blocked), lists(&self.open)) {
            (Some(true), Some(true)) => {
                Err(format!("id {id} is in both --walls and --open: list it once"))
            }
            (_, Some(true)) => Ok((id, true)),
            (Some(false), Some(false)) if top != 0 => {
                Err(format!("id {id} is in neither --walls nor --open: add it to one"))
            }
            (Some(true), _) | (_, Some(false)) => Ok((id, false)),
            (None, None) if self.layer.is_some() && id != 0 => Ok((id, false)),
            // A map that has only a layer of walls leaves its floor unpainted.
            (None, None) => {
                Ok((top, top != 0 || self.layer.is_some() && self.map.layers.len() == 1))
            }
            (Some(false), None) => Ok((id, top != 0)),
        }
    }
}

/// Reads a list such as `3,7-9`.
fn ids(option: &str, list: &str) -> Result<Ids, String> {
    let range = |item: &str| {
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        let range = first.trim().parse().ok()?..=last.trim().parse().ok()?;
        (!range.is_empty()).then_some(range)
    };
    list.split(',').map(range).collect::<Option<Ids>>().ok_or_else(|| {
        format!("{option}: {list:?} is no list of a map's ids: write one such as 3,7-9, or name a layer with --layer")
    })
}
