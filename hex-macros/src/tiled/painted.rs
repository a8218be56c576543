//! The tiles that a map's layers paint, and the tilesets that they are in.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use hex_tmx::{Details, Map, Tileset};

pub struct Painted<'a> {
    /// Its global id.
    pub id: u32,
    pub tileset: &'a Tileset,
}

/// In the order of their ids.
pub fn of(map: &Map) -> Vec<Painted<'_>> {
    let ids: BTreeSet<u32> = map.layers.iter().flat_map(|layer| &layer.ids).copied().collect();
    let tile = |id| {
        let after = map.tilesets.partition_point(|tileset| tileset.first_id <= id);
        Some(Painted { id, tileset: map.tilesets[..after].last().filter(|_| id != 0)? })
    };
    ids.into_iter().filter_map(tile).collect()
}

/// A map may name one file many times.
pub fn distinct_tilesets(map: &Map) -> impl Iterator<Item = &Tileset> {
    let mut seen = BTreeSet::new();
    map.tilesets.iter().filter(move |tileset| seen.insert(Arc::as_ptr(&tileset.details)))
}

impl<'a> Painted<'a> {
    pub fn values(&self) -> Option<&'a BTreeMap<String, String>> {
        self.tileset.tiles.as_ref().ok()?.get(&(self.id - self.tileset.first_id))
    }

    pub fn details(&self) -> Option<&'a Details> {
        self.tileset.details.get(&(self.id - self.tileset.first_id))
    }
}
