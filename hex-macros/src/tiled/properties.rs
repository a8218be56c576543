//! The properties of a map's tiles, as tables that a const fn can search.

use std::collections::{BTreeMap, BTreeSet};

use hex_tmx::{Layer, Map, Tileset};
use proc_macro2::TokenStream;
use quote::quote;

use super::map::array;
use crate::output::Core;

/// For each name, the value of each global id that is painted and has one.
pub type Properties<'a> = BTreeMap<&'a str, BTreeMap<u32, &'a str>>;

pub fn of(map: &Map) -> Properties<'_> {
    let mut properties = Properties::new();
    // A name that only unpainted tiles have is no typo.
    let mut seen = BTreeSet::new();
    for tiles in map.tilesets.iter().flat_map(|tileset| &tileset.tiles) {
        if seen.insert(std::sync::Arc::as_ptr(tiles)) {
            let names = tiles.values().flat_map(BTreeMap::keys);
            properties.extend(names.map(|name| (name.as_str(), BTreeMap::new())));
        }
    }
    let painted: BTreeSet<u32> = map.layers.iter().flat_map(|layer| &layer.ids).copied().collect();
    for id in painted {
        let Some(Tileset { first_id, tiles: Ok(tiles) }) = tileset_of(map, id) else { continue };
        for (name, value) in tiles.get(&(id - first_id)).into_iter().flatten() {
            properties.entry(name).or_default().insert(id, value);
        }
    }
    properties
}

/// Why the properties of `layer` cannot be read, if it paints a tile of a missing or damaged tileset.
pub fn problem(map: &Map, layer: &Layer) -> Option<String> {
    let error = layer.ids.iter().find_map(|&id| tileset_of(map, id)?.tiles.as_ref().err())?;
    Some(format!("the properties of the layer {:?} need {error}", layer.path))
}

fn tileset_of(map: &Map, id: u32) -> Option<&Tileset> {
    let after = map.tilesets.partition_point(|tileset| tileset.first_id <= id);
    map.tilesets[..after].last().filter(|_| id != 0)
}

/// One property, as the core's `Property`.
pub fn table(core: &Core, values: &BTreeMap<u32, &str>) -> TokenStream {
    let texts: Vec<&str> = values.values().copied().collect::<BTreeSet<_>>().into_iter().collect();
    let tiles = values
        .iter()
        .map(|(id, text)| format!("[{id}u32,{}u32]", texts.partition_point(|other| other < text)));
    let tiles = array(tiles);
    // Tiled's default type is a string, so that is how many numbers are typed in.
    let number = |text: &&str| text.trim().parse().ok().filter(|number: &f64| !number.is_nan());
    let bits = texts.iter().map(|text| number(text).unwrap_or(f64::NAN).to_bits());
    quote!(#core::__private::Property { tiles: &#tiles, texts: &[#(#texts),*], numbers: &[#(#bits),*] })
}
