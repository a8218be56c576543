//! Which cells of a Tiled map block.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use hex_tmx::{Layer, Map};

use super::map::quoted;
use super::{Ground, Rules};

/// A layer with one of these names, in any case, holds the walls unless an option says otherwise.
const WALL_LAYERS: [&str; 5] = ["walls", "wall", "obstacles", "collision", "collisions"];

type Ids = Vec<RangeInclusive<u32>>;

pub struct Walls<'a> {
    map: &'a Map,
    layer: Option<&'a Layer>,
    /// From the top down: those that the editor shows, and `layer`.
    shown: Vec<&'a Layer>,
    blocked: Option<Ids>,
    open: Option<Ids>,
}

impl<'a> Walls<'a> {
    pub fn new(map: &'a Map, rules: &Rules) -> Result<Self, String> {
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
            _ => {
                let layer: Option<&Layer> = layers.first().copied();
                let is_shown = |other: &&Layer| {
                    other.is_visible || layer.is_some_and(|layer| std::ptr::eq(layer, *other))
                };
                let shown = map.layers.iter().rev().filter(is_shown).collect();
                Ok(Self { map, layer, shown, blocked, open })
            }
        }
    }

    /// The id at the `cell`th cell that the options speak of, and the one on top there.
    fn ids_at(&self, cell: usize) -> (u32, u32) {
        let top = self.shown.iter().map(|layer| layer.ids[cell]).find(|&id| id != 0).unwrap_or(0);
        (self.layer.map_or(top, |layer| layer.ids[cell]), top)
    }

    /// The id to show at the `cell`th cell, and what the cell is.
    pub fn at(&self, cell: usize) -> Result<(u32, Ground), String> {
        let (id, top) = self.ids_at(cell);
        let (shown, is_open) = self.judge(id, top)?;
        let blocked = if top == 0 { Ground::Empty } else { Ground::Wall };
        Ok((shown, if is_open { Ground::Floor } else { blocked }))
    }

    /// One for each id or range in the options that decides no cell, which is most often a slip.
    pub fn warnings(&self) -> Vec<String> {
        let used: BTreeSet<u32> =
            (0..self.map.cells.len()).map(|cell| self.ids_at(cell).0).collect();
        let mut warnings = Vec::new();
        for (option, ids) in [("--walls", &self.blocked), ("--open", &self.open)] {
            for range in
                ids.iter().flatten().filter(|&ids| used.range(ids.clone()).next().is_none())
            {
                let ids = match (range.start(), range.end()) {
                    (first, last) if first == last => format!("id {first}"),
                    (first, last) => format!("an id from {first} to {last}"),
                };
                let has_it =
                    |layer: &&Layer| layer.ids.iter().any(|id| *id != 0 && range.contains(id));
                warnings.push(match self.map.layers.iter().rfind(has_it) {
                    Some(Layer { path, .. }) => {
                        format!("{option}: no cell shows {ids}, but the layer {path:?} has it: name that with --layer")
                    }
                    None => format!("{option}: no cell has {ids}: the page shows each cell's id"),
                });
            }
        }
        warnings
    }

    /// The id to show, and whether the cell is open.
    fn judge(&self, id: u32, top: u32) -> Result<(u32, bool), String> {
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
            (None, None) => Ok((top, top != 0 || self.layer.is_some() && self.shown.len() == 1)),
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
