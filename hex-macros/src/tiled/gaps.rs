//! Checks that no answer about properties rests on a file that is missing or damaged.
//!
//! A map whose files are all there gets none, and so no path that panics.

use std::collections::BTreeMap;

use hex_tmx::{Error, Map};
use proc_macro2::TokenStream;
use quote::quote;

use super::painted::{Painted, distinct_tilesets};
use super::tables::{self, distinct, index_in};
use crate::output::Core;

/// By the name of a property, or the start of several.
#[derive(Default)]
struct Gaps<'a>(BTreeMap<&'a str, Gap<'a>>);

struct Gap<'a> {
    first: &'a Error,
    /// In the order of their ids.
    tiles: Vec<(u32, &'a Error)>,
}

/// A statement about the layer `__hex_name` at `__hex_layer`, and `__hex_property`, which is `__hex_found`.
pub fn check_values(core: &Core, map: &Map, painted: &[Painted<'_>]) -> TokenStream {
    let mut gaps = Gaps::default();
    for tileset in distinct_tilesets(map) {
        gaps.add(None, tileset.tiles.as_ref().err().map(|error| ("", error)));
        let lost = tileset.details.values().flat_map(|details| &details.lost_defaults);
        gaps.add(None, lost.map(|(prefix, error)| (prefix.as_str(), error)));
    }
    for tile in painted {
        gaps.add(Some(tile.id), tile.tileset.tiles.as_ref().err().map(|error| ("", error)));
        let lost = tile.details().into_iter().flat_map(|details| &details.lost_defaults);
        gaps.add(Some(tile.id), lost.map(|(prefix, error)| (prefix.as_str(), error)));
    }
    gaps.check(core, map, &quote!(check_values), &quote!(__hex_found))
}

/// A statement about the layer `__hex_name` at `__hex_layer`, `__hex_property` and `__hex_value`.
pub fn check_enums(core: &Core, map: &Map, painted: &[Painted<'_>]) -> TokenStream {
    let mut gaps = Gaps::default();
    for tile in painted {
        let names = tile.details().into_iter().flat_map(|details| &details.enum_names);
        let lost = names.filter_map(|(name, names)| Some((name.as_str(), names.as_ref().err()?)));
        gaps.add(Some(tile.id), lost);
    }
    gaps.check(core, map, &quote!(check_enums), &quote!(__hex_value))
}

impl<'a> Gaps<'a> {
    fn add(&mut self, id: Option<u32>, lost: impl IntoIterator<Item = (&'a str, &'a Error)>) {
        for (name, first) in lost {
            let gap = self.0.entry(name).or_insert(Gap { first, tiles: Vec::new() });
            gap.tiles.extend(id.map(|id| (id, first)));
        }
    }

    fn check(
        &self,
        core: &Core,
        map: &Map,
        function: &TokenStream,
        last: &TokenStream,
    ) -> TokenStream {
        if self.0.is_empty() {
            return TokenStream::new();
        }
        let tiles = || self.0.values().flat_map(|gap| &gap.tiles);
        let firsts = || self.0.values().map(|gap| gap.first);
        let problems = distinct(firsts().chain(tiles().map(|&(_, problem)| problem)));
        let first_problems = tables::slice(core, firsts().map(|first| index_in(&problems, &first)));
        // A second pass over the cells of a large map would outrun the compiler's patience.
        let lost = distinct(tiles().map(|&(id, _)| id));
        let layers = map.layers.iter().map(|layer| {
            let mut ids = distinct(layer.ids.iter().copied());
            ids.retain(|id| lost.binary_search(id).is_ok());
            ids
        });
        let tiles = self.0.values().map(|gap| {
            gap.tiles
                .iter()
                .flat_map(|(id, problem)| [*id, index_in(&problems, problem)])
                .collect::<Vec<_>>()
        });
        let (tiles, layers) = (tables::lists(core, tiles), tables::lists(core, layers));
        let names = tables::texts(core, self.0.keys());
        let problems = tables::texts(core, problems.iter().map(ToString::to_string));
        quote!({
            const __HEX_GAPS: &#core::__private::Gaps = &#core::__private::Gaps {
                names: #names,
                tiles: #tiles,
                first_problems: #first_problems,
                problems: #problems,
                layers: #layers,
            };
            __HEX_GAPS.#function((__hex_name, __hex_layer), __hex_property, #last);
        })
    }
}
