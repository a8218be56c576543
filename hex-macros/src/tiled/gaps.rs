//! Checks that no answer about properties rests on a file that is missing or damaged.
//!
//! A map whose files are all there gets none, and so no path that panics.

use std::collections::BTreeMap;

use hex_tmx::{Error, Map};
use proc_macro2::TokenStream;
use quote::quote;

use super::painted::{Painted, distinct_tilesets};
use super::tables::indexed;
use crate::output::Core;

/// By the name of the core's `Gap`.
#[derive(Default)]
struct Gaps<'a>(BTreeMap<&'a str, Gap<'a>>);

struct Gap<'a> {
    first: &'a Error,
    tiles: BTreeMap<u32, String>,
}

/// A statement about the layer `__hex_name`, its `__hex_ids`, and `__hex_property`, which is `__hex_found`.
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
    gaps.check(core, &quote!(check_values), &quote!(__hex_found))
}

/// A statement about the layer `__hex_name`, its `__hex_ids`, `__hex_property` and `__hex_value`.
pub fn check_enums(core: &Core, painted: &[Painted<'_>]) -> TokenStream {
    let mut gaps = Gaps::default();
    for tile in painted {
        let names = tile.details().into_iter().flat_map(|details| &details.enum_names);
        let lost = names.filter_map(|(name, names)| Some((name.as_str(), names.as_ref().err()?)));
        gaps.add(Some(tile.id), lost);
    }
    gaps.check(core, &quote!(check_enums), &quote!(__hex_value))
}

impl<'a> Gaps<'a> {
    fn add(&mut self, id: Option<u32>, lost: impl IntoIterator<Item = (&'a str, &'a Error)>) {
        for (name, first) in lost {
            let gap = self.0.entry(name).or_insert(Gap { first, tiles: BTreeMap::new() });
            gap.tiles.extend(id.map(|id| (id, first.to_string())));
        }
    }

    fn check(&self, core: &Core, function: &TokenStream, last: &TokenStream) -> TokenStream {
        if self.0.is_empty() {
            return TokenStream::new();
        }
        let gaps = self.0.iter().map(|(name, Gap { first, tiles })| {
            let (tiles, problems) = indexed(tiles.iter().map(|(&id, problem)| (id, problem)));
            let first = problems.is_empty().then(|| first.to_string()).into_iter();
            quote!(#core::__private::Gap { name: #name, tiles: &#tiles, problems: &[#(#first)* #(#problems),*] })
        });
        quote!({
            const __HEX_GAPS: &[#core::__private::Gap] = &[#(#gaps),*];
            #core::__private::Gap::#function(__HEX_GAPS, (__hex_name, __hex_ids.as_slice()), __hex_property, #last);
        })
    }
}
