//! The tiles that a map's layers paint, and the tilesets that they are in.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use hex_tmx::{Details, Map, Tileset};

use super::tables::distinct;

/// A map that names one tileset many times could otherwise multiply its properties without end.
const MAX_VALUES: usize = 1 << 19;

pub struct Painted<'a> {
    /// Its global id.
    pub id: u32,
    pub tileset: &'a Tileset,
}

/// In the order of their ids.
pub fn of(map: &Map) -> Result<Vec<Painted<'_>>, String> {
    let ids = distinct(map.layers.iter().flat_map(|layer| distinct(layer.ids.iter().copied())));
    let tile = |id| {
        let after = map.tilesets.partition_point(|tileset| tileset.first_id <= id);
        Some(Painted { id, tileset: map.tilesets[..after].last().filter(|_| id != 0)? })
    };
    let (painted, mut values) = (ids.into_iter().filter_map(tile).collect::<Vec<_>>(), 0);
    for tile in &painted {
        values += tile.value_count();
        if values > MAX_VALUES {
            return Err(
                "the tiles that it paints have over the limit of 524,288 values in all".into()
            );
        }
    }
    Ok(painted)
}

/// A map may name one file many times.
pub fn distinct_tilesets(map: &Map) -> impl Iterator<Item = &Tileset> {
    let mut seen = BTreeSet::new();
    map.tilesets.iter().filter(move |tileset| seen.insert(Arc::as_ptr(&tileset.details)))
}

impl<'a> Painted<'a> {
    /// What is lost counts too, since it is recorded for each tile.
    fn value_count(&self) -> usize {
        let others = self.details().map_or(0, |details| {
            let items: usize = details.lists.values().map(|items| items.len().max(1)).sum();
            let names = details.enum_names.values().map(|names| names.as_ref().map_or(1, Vec::len));
            items + names.sum::<usize>() + details.lost_defaults.len()
        });
        others + self.values().map_or(usize::from(self.tileset.tiles.is_err()), BTreeMap::len)
    }

    pub fn values(&self) -> Option<&'a BTreeMap<String, String>> {
        self.tileset.tiles.as_ref().ok()?.get(&(self.id - self.tileset.first_id))
    }

    pub fn details(&self) -> Option<&'a Details> {
        self.tileset.details.get(&(self.id - self.tileset.first_id))
    }
}
