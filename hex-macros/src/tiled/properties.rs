//! The properties of a map's tiles, as tables that a const fn can search.

use std::collections::BTreeMap;

use hex_tmx::Map;
use proc_macro2::TokenStream;
use quote::quote;

use super::names::Names;
use super::painted::{Painted, distinct_tilesets};
use super::tables::{self, distinct, index_in};
use crate::output::Core;

/// So many characters of a value go into a message.
const SHOWN_CHARACTERS: usize = 40;

/// The properties of the tiles that are painted, by name.
pub struct Properties<'a>(BTreeMap<&'a str, Property<'a>>);

#[derive(Default)]
struct Property<'a> {
    /// In the order of their global ids. A list has no one value.
    values: Vec<(u32, Option<&'a str>)>,
    /// What `matching` finds each global id by.
    texts: Vec<(u32, &'a str)>,
}

impl<'a> Properties<'a> {
    pub fn of(map: &'a Map, painted: &[Painted<'a>]) -> Self {
        let mut all = BTreeMap::<&str, Property<'_>>::new();
        // A name that only unpainted tiles have is no typo.
        for tileset in distinct_tilesets(map) {
            let single =
                tileset.tiles.iter().flat_map(|tiles| tiles.values()).flat_map(BTreeMap::keys);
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
                all.entry(name)
                    .or_default()
                    .texts
                    .extend(shown.map(|text| (tile.id, text.as_str())));
            }
        }
        Self(all)
    }

    pub fn names(&self) -> Names<'a> {
        self.0.keys().copied().zip((0..).map(Ok)).collect()
    }

    /// As the core's `Properties`.
    pub fn table(&self, core: &Core) -> TokenStream {
        let texts = distinct(self.0.values().flat_map(|all| &all.texts).map(|&(_, text)| text));
        let tiles = self.0.values().map(|property| {
            let index = |value: Option<&str>| {
                value.map_or(texts.len() as u32, |text| index_in(&texts, &text))
            };
            property
                .values
                .iter()
                .map(|&(id, value)| [id, index(value)])
                .collect::<Vec<_>>()
                .into_flattened()
        });
        let matches = self.0.values().map(|property| {
            distinct(property.texts.iter().map(|(id, text)| [*id, index_in(&texts, text)]))
                .into_flattened()
        });
        // Tiled's default type is a string, so that is how many numbers are typed in.
        let numbers = texts.iter().map(|text| text.trim().parse().unwrap_or(f64::NAN));
        let bits = numbers.chain([f64::NAN]).map(f64::to_bits);
        let numbers = tables::slice(core, bits.flat_map(|bits| [bits as u32, (bits >> 32) as u32]));
        let shown =
            tables::texts(core, texts.iter().map(|text| shown(text)).chain(["a list".into()]));
        let (tiles, matches) = (tables::lists(core, tiles), tables::lists(core, matches));
        let (names, texts) =
            (tables::texts(core, self.0.keys()), tables::texts(core, texts.iter()));
        quote!(#core::__private::Properties {
            names: #names,
            tiles: #tiles,
            matches: #matches,
            texts: #texts,
            shown: #shown,
            numbers: #numbers,
        })
    }
}

impl<'a> Property<'a> {
    fn add(
        &mut self,
        id: u32,
        value: Option<&'a str>,
        texts: impl IntoIterator<Item = &'a String>,
    ) {
        if self.values.last().is_some_and(|&(last, _)| last == id) {
            self.values.pop();
        }
        self.values.push((id, value));
        self.texts.extend(texts.into_iter().map(|text| (id, text.as_str())));
    }
}

fn shown(text: &str) -> String {
    match text.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
