//! The properties of a map's tiles, as tables that a const fn can search.

use std::collections::BTreeMap;

use hex_tmx::Map;
use proc_macro2::TokenStream;
use quote::quote;

use super::painted::{Painted, distinct_tilesets};
use super::tables::indexed;
use crate::output::Core;

/// So many characters of a value go into a message.
const SHOWN_CHARACTERS: usize = 40;

/// One property of the tiles that are painted.
#[derive(Default)]
pub struct Property<'a> {
    /// By global id. A list has no one value.
    values: BTreeMap<u32, Option<&'a str>>,
    /// What `matching` finds each global id by.
    texts: Vec<(u32, &'a str)>,
}

pub fn of<'a>(map: &'a Map, painted: &[Painted<'a>]) -> BTreeMap<&'a str, Property<'a>> {
    let mut all = BTreeMap::<&str, Property<'_>>::new();
    // A name that only unpainted tiles have is no typo.
    for tileset in distinct_tilesets(map) {
        let single = tileset.tiles.iter().flat_map(|tiles| tiles.values()).flat_map(BTreeMap::keys);
        let lists = tileset.details.values().flat_map(|details| details.lists.keys());
        all.extend(single.chain(lists).map(|name| (name.as_str(), Property::default())));
    }
    for tile in painted {
        let (Some(values), Some(details)) = (tile.values(), tile.details()) else { continue };
        for (name, value) in values {
            all.entry(name).or_default().add(tile.id, Some(value), [value]);
        }
        for (name, items) in &details.lists {
            all.entry(name).or_default().add(tile.id, None, items);
        }
        for (name, shown) in &details.enum_names {
            // A whole number always means the one that is stored, with a project or without.
            let shown = shown.iter().flatten().filter(|text| text.parse::<i64>().is_err());
            all.entry(name).or_default().texts.extend(shown.map(|text| (tile.id, text.as_str())));
        }
    }
    all
}

impl<'a> Property<'a> {
    fn add(
        &mut self,
        id: u32,
        value: Option<&'a str>,
        texts: impl IntoIterator<Item = &'a String>,
    ) {
        self.values.insert(id, value);
        self.texts.extend(texts.into_iter().map(|text| (id, text.as_str())));
    }

    /// As the core's `Property`.
    pub fn table(&self, core: &Core) -> TokenStream {
        let (tiles, values) = indexed(self.values.iter().map(|(&id, &value)| (id, value)));
        let (matches, texts) = indexed(self.texts.iter().copied());
        // Tiled's default type is a string, so that is how many numbers are typed in.
        let number = |value: Option<&str>| value.and_then(|text| text.trim().parse().ok());
        let bits = values.iter().map(|&value| number(value).unwrap_or(f64::NAN).to_bits());
        let shown = values.iter().map(|value| value.map_or("a list".into(), shown));
        quote!(#core::__private::Property {
            tiles: &#tiles,
            shown: &[#(#shown),*],
            numbers: &[#(#bits),*],
            texts: &[#(#texts),*],
            matches: &#matches,
        })
    }
}

fn shown(text: &str) -> String {
    match text.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
