//! A map as const expressions.

use std::collections::BTreeMap;
use std::path::PathBuf;

use hex_tmx::{Map, Project, Stagger};
use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::{Error, Ident, LitStr, Result};

use super::properties::Properties;
use super::tables::{self, distinct, look_up};
use super::{Parts, gaps, names, painted};
use crate::output::Core;
use crate::shape;

/// A tile's r and q, which sort in the board's order, and the index of its cell in the map.
type Place = (i16, i16, usize);
/// The index of each tile, by the editor's (x, y).
type Indices = BTreeMap<(i32, i32), u32>;

pub fn read(core: &Core, board: &Ident, path: &LitStr, project: Option<&LitStr>) -> Result<Parts> {
    let (written, blame) = (path.value(), path.span());
    let refuse = |problem: String| Error::new(blame, format!("{written}: {problem}"));
    let folder = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let in_crate =
        |written: &str| std::path::absolute(folder.join(written)).unwrap_or(written.into());
    let (file, project) = (in_crate(&written), project.map(|path| in_crate(&path.value())));
    if let Ok(false) = file.try_exists() {
        let advice = "the path starts at the folder of the crate's Cargo.toml";
        return Err(refuse(format!("there is no file {}: {advice}", file.display())));
    }
    let project = project.as_deref().map_or(Project::Nearest(&folder), Project::File);
    let map = Map::open_with(&file, project).map_err(|error| refuse(error.to_string()))?;
    let places = places(&map).map_err(refuse)?;

    let stagger = match map.stagger {
        Stagger::OddR => quote!(OddR),
        Stagger::EvenR => quote!(EvenR),
        Stagger::OddQ => quote!(OddQ),
        Stagger::EvenQ => quote!(EvenQ),
    };
    let offset = quote!(#core::Offset::#stagger);
    let shape = match map.size {
        Some((width, height)) => {
            let (width, height) = (i128::from(width), i128::from(height));
            core.call(&quote!(Shape::rectangle), quote!(#width, #height, #offset), blame)
        }
        None => painted_shape(core, &places, map.stagger.is_flat(), blame),
    };
    let files = map.files.iter().chain([&file]).map(|file| file.to_string_lossy());
    let painted = painted::of(&map).map_err(refuse)?;
    let properties = Properties::of(&map, &painted);
    let indices = indices(&map, &places);
    let (layers, object_layers) =
        (names::of_layers(&map.layers), names::of_object_layers(&map.object_layers));
    Ok(Parts {
        // Including a file tells cargo to rebuild when it changes.
        shape: quote!({
            #(const _: &[::core::primitive::u8] = ::core::include_bytes!(#files);)*
            #shape
        }),
        offset,
        layout: layout(core, &map),
        layer_index: look_up(core, &layers),
        layer: layer(core, board, &map, &places),
        object: object(core, &map, &indices),
        objects: objects(core, &map, &look_up(core, &object_layers), &indices),
        property: property(core, &properties),
        check_values: gaps::check_values(core, &map, &painted),
        check_enums: gaps::check_enums(core, &map, &painted),
        property_names: names::listed(&properties.names()),
        layer_names: names::listed(&layers),
        object_layer_names: names::listed(&object_layers),
        object_names: names::listed(&names::of_objects(&map.objects)),
    })
}

fn places(map: &Map) -> std::result::Result<Vec<Place>, String> {
    let place = |(index, &(x, y)): (usize, &(i16, i16))| {
        let (x, y) = (i32::from(x), i32::from(y));
        let (q, r) = match map.stagger {
            Stagger::OddR => (x - (y >> 1), y),
            Stagger::EvenR => (x - ((y + 1) >> 1), y),
            Stagger::OddQ => (x, y - (x >> 1)),
            Stagger::EvenQ => (x, y - ((x + 1) >> 1)),
        };
        match (i16::try_from(r), i16::try_from(q)) {
            (Ok(r), Ok(q)) => Ok((r, q, index)),
            _ => Err(format!(
                "cell ({x}, {y}) is at ({q}, {r}), outside the range -32768..=32767: \
                 move the map nearer to (0, 0)"
            )),
        }
    };
    let mut places =
        map.cells.iter().enumerate().map(place).collect::<std::result::Result<Vec<_>, _>>()?;
    places.sort_unstable();
    Ok(places)
}

/// Only a map with objects needs them.
fn indices(map: &Map, places: &[Place]) -> Indices {
    let cell = |place: &Place| (map.cells[place.2].0.into(), map.cells[place.2].1.into());
    let places = if map.object_layers.is_empty() { &[] } else { places };
    places.iter().map(cell).zip(0..).collect()
}

fn painted_shape(core: &Core, places: &[Place], is_flat: bool, blame: Span) -> TokenStream {
    let runs = places
        .chunk_by(|west, east| west.0 == east.0 && west.1 + 1 == east.1)
        .map(|run| format!("[{}i16,{}i16,{}i16]", run[0].1, run[run.len() - 1].1, run[0].0));
    // The compiler lexes one text much faster than it takes tokens one by one.
    let runs =
        format!("[{}]", runs.collect::<Vec<_>>().join(",")).parse::<proc_macro::TokenStream>();
    let (runs, len) = (TokenStream::from(runs.expect("numbers are tokens")), places.len());
    shape::listed(core, &quote!(&#core::__private::hexes_in_runs::<#len>(&#runs)), is_flat, blame)
}

fn layout(core: &Core, map: &Map) -> TokenStream {
    let kind = if map.stagger.is_flat() { quote!(flat) } else { quote!(pointy) };
    let sizes = [map.tile_width, map.tile_height, map.side].map(u32::from);
    let (x, y) = map.origin;
    quote!(#core::PixelLayout::#kind(#(#sizes),*).with_origin(#core::Point::new(#x, #y)))
}

fn layer(core: &Core, board: &Ident, map: &Map, places: &[Place]) -> TokenStream {
    let map_type = quote!(#core::HexMap<#board, ::core::primitive::u32>);
    // A static reaches flash once, and only if it is used.
    let arms = map.layers.iter().enumerate().map(|(index, layer)| {
        let ids = tables::words(core, places.iter().map(|place| layer.ids[place.2]));
        quote!(#index => {
            static __HEX_LAYER: #map_type = #core::__private::layer::<#board>(#ids);
            ::core::option::Option::Some(&__HEX_LAYER)
        })
    });
    quote!(match __hex_layer {
        #(#arms)*
        _ => ::core::option::Option::None,
    })
}

fn object(core: &Core, map: &Map, indices: &Indices) -> TokenStream {
    let mut names = names::of_objects(&map.objects);
    for index in names.values_mut().flatten() {
        let cell = map.objects[*index].cell.as_ref().expect("no name means a lost object");
        // No board has a tile with this index.
        *index = indices.get(cell).map_or(u16::MAX.into(), |&tile| tile as usize);
    }
    let index = look_up(core, &names);
    let otherwise = map.lost_name.as_ref().map_or(quote!(::core::option::Option::None), |error| {
        let problem = format!("no object has this name, unless it comes from {error}");
        quote!(::core::panic!("{}", #problem))
    });
    quote! {
        let __hex_index = #index;
        match __hex_index {
            ::core::option::Option::Some(__hex_index) => #core::Tile::from_index(__hex_index),
            ::core::option::Option::None => #otherwise,
        }
    }
}

fn objects(core: &Core, map: &Map, index: &TokenStream, indices: &Indices) -> TokenStream {
    let tiles = map.object_layers.iter().map(|layer| {
        distinct(layer.cells.iter().flatten().filter_map(|cell| indices.get(cell).copied()))
    });
    let tiles = tables::lists(core, tiles);
    quote! {
        let __hex_index = #index;
        match __hex_index {
            ::core::option::Option::Some(__hex_index) => {
                ::core::option::Option::Some(#core::__private::tiles_at(#tiles.get(__hex_index)))
            }
            ::core::option::Option::None => ::core::option::Option::None,
        }
    }
}

fn property(core: &Core, properties: &Properties<'_>) -> TokenStream {
    let table = properties.table(core);
    quote!({
        const __HEX_PROPERTIES: &#core::__private::Properties = &#table;
        __HEX_PROPERTIES.find(__hex_property)
    })
}
