//! Checks that no answer about properties rests on a file that is missing or damaged.
//!
//! A map whose files are all there gets none, and so no path that panics.

use std::collections::{BTreeMap, BTreeSet};

use hex_tmx::{Error, Map};
use proc_macro2::TokenStream;
use quote::quote;

use super::names;
use super::painted::{Painted, distinct_tilesets};
use super::tables::{array, indexed, look_up};
use crate::output::Core;

/// By the name of the core's `Gap`.
#[derive(Default)]
struct Gaps<'a>(BTreeMap<&'a str, Gap<'a>>);

struct Gap<'a> {
    first: &'a Error,
    tiles: BTreeMap<u32, String>,
}

/// A statement about the layer `__hex_name` and `__hex_property`, which is `__hex_found`.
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

/// A statement about the layer `__hex_name`, `__hex_property` and `__hex_value`.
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
            let gap = self.0.entry(name).or_insert(Gap { first, tiles: BTreeMap::new() });
            gap.tiles.extend(id.map(|id| (id, first.to_string())));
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
        let gaps = self.0.iter().map(|(name, Gap { first, tiles })| {
            let (tiles, problems) = indexed(tiles.iter().map(|(&id, problem)| (id, problem)));
            let first = problems.is_empty().then(|| first.to_string()).into_iter();
            quote!(#core::__private::Gap { name: #name, tiles: &#tiles, problems: &[#(#first)* #(#problems),*] })
        });
        // A second pass over the cells of a large map would outrun the compiler's patience.
        let lost: BTreeSet<&u32> = self.0.values().flat_map(|gap| gap.tiles.keys()).collect();
        let item = quote!(&[::core::primitive::u32]);
        let ids = look_up(core, &names::of_layers(&map.layers), &item, |layer| {
            let ids: BTreeSet<&u32> =
                map.layers[layer].ids.iter().filter(|id| lost.contains(id)).collect();
            let ids = array(ids.iter().map(|id| format!("{id}u32")));
            quote!(&#ids)
        });
        quote!(if let ::core::option::Option::Some(__hex_lost) = { #ids } {
            const __HEX_GAPS: &[#core::__private::Gap] = &[#(#gaps),*];
            #core::__private::Gap::#function(__HEX_GAPS, (__hex_name, __hex_lost), __hex_property, #last);
        })
    }
}
