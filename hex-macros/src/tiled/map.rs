//! A `.tmx` file as const expressions.

use std::path::PathBuf;

use hex_tmx::{Map, Stagger};
use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use syn::{Error, Ident, LitStr, Result};

use super::Parts;
use super::names::{self, Names};
use super::properties::{self, Properties};
use crate::output::Core;
use crate::shape;

/// A tile's r and q, which sort in the board's order, and the index of its cell in the map.
type Place = (i16, i16, usize);

pub fn read(core: &Core, board: &Ident, path: &LitStr) -> Result<Parts> {
    let (written, blame) = (path.value(), path.span());
    let refuse = |problem: String| Error::new(blame, format!("{written}: {problem}"));
    let file =
        PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(&written);
    let file = std::path::absolute(&file).unwrap_or(file);
    if let Ok(false) = file.try_exists() {
        let advice = "the path starts at the folder of the crate's Cargo.toml";
        return Err(refuse(format!("there is no file {}: {advice}", file.display())));
    }
    let map = Map::open(&file).map_err(|error| refuse(error.to_string()))?;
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
    let properties = properties::of(&map);
    let property_names: Names<'_> = properties.keys().copied().zip((0..).map(Ok)).collect();
    Ok(Parts {
        // Including a file tells cargo to rebuild when it changes.
        shape: quote!({
            #(const _: &[::core::primitive::u8] = ::core::include_bytes!(#files);)*
            #shape
        }),
        offset,
        layout: layout(core, &map),
        layer: layers(core, board, &map, &places),
        object: objects(core, board, &map),
        property: property(core, &map, &properties, &property_names),
        property_names: names::listed(&property_names),
        layer_names: names::listed(&names::of_layers(&map.layers)),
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

fn painted_shape(core: &Core, places: &[Place], is_flat: bool, blame: Span) -> TokenStream {
    let runs = places
        .chunk_by(|west, east| west.0 == east.0 && west.1 + 1 == east.1)
        .map(|run| format!("[{}i16,{}i16,{}i16]", run[0].1, run[run.len() - 1].1, run[0].0));
    let (runs, len) = (array(runs), places.len());
    shape::listed(core, &quote!(&#core::__private::hexes_in_runs::<#len>(&#runs)), is_flat, blame)
}

fn layout(core: &Core, map: &Map) -> TokenStream {
    let kind = if map.stagger.is_flat() { quote!(flat) } else { quote!(pointy) };
    let sizes = [map.tile_width, map.tile_height, map.side].map(u32::from);
    let (x, y) = map.origin;
    quote!(#core::PixelLayout::#kind(#(#sizes),*).with_origin(#core::Point::new(#x, #y)))
}

fn layers(core: &Core, board: &Ident, map: &Map, places: &[Place]) -> TokenStream {
    let map_type = quote!(#core::HexMap<#board, ::core::primitive::u32>);
    let name = |index: usize| format_ident!("__HEX_LAYER_{index}");
    // A static reaches flash once, and only if it is used.
    let statics = map.layers.iter().enumerate().map(|(index, layer)| {
        let name = name(index);
        let ids = array(places.iter().map(|place| format!("{}u32", layer.ids[place.2])));
        quote!(static #name: #map_type = #core::__private::layer::<#board>(#ids);)
    });
    let find = look_up(core, &names::of_layers(&map.layers), &quote!(&#map_type), |index| {
        let name = name(index);
        quote!(&#name)
    });
    quote!(#(#statics)* #find)
}

fn objects(core: &Core, board: &Ident, map: &Map) -> TokenStream {
    let names = names::of_objects(&map.objects);
    let pixel = look_up(core, &names, &quote!([::core::primitive::i32; 2]), |index| {
        let (x, y) = map.objects[index].center.as_ref().expect("no name means a lost object");
        quote!([#x, #y])
    });
    quote!(#core::__private::tile_under(&#board::LAYOUT, { #pixel }))
}

/// Finds the property `__hex_property`, unless the layer `__hex_name` rests on a tileset that is lost.
fn property(core: &Core, map: &Map, properties: &Properties<'_>, names: &Names<'_>) -> TokenStream {
    let problem = |(name, layer): (_, std::result::Result<usize, _>)| {
        Some((name, Err(properties::problem(map, &map.layers[layer.ok()?])?)))
    };
    let problems: Names<'_> =
        names::of_layers(&map.layers).into_iter().filter_map(problem).collect();
    let refuse = look_up(core, &problems, &quote!(()), |_| quote!(()));
    let tables: Vec<_> =
        properties.values().map(|values| properties::table(core, values)).collect();
    let find =
        look_up(core, names, &quote!(#core::__private::Property), |index| tables[index].clone());
    quote!({
        let _ = { #refuse };
        let __hex_name = __hex_property;
        #find
    })
}

/// Finds `__hex_name`. Only a map with a name that cannot be told gets a path that panics.
///
/// The tables hold no call, since the time to compile an array of calls grows as its square.
fn look_up(
    core: &Core,
    names: &Names<'_>,
    item: &TokenStream,
    value: impl Fn(usize) -> TokenStream,
) -> TokenStream {
    let text = quote!(&::core::primitive::str);
    let find = |item: &TokenStream, entries: Vec<TokenStream>| {
        quote!(#core::__private::named({
            const __HEX_NAMES: &[(#text, #item)] = &[#(#entries),*];
            __HEX_NAMES
        }, __hex_name))
    };
    let (mut unique, mut shared) = (Vec::new(), Vec::new());
    for (name, meaning) in names {
        match meaning.as_ref().map(|&index| value(index)) {
            Ok(value) => unique.push(quote!((#name, #value))),
            Err(problem) => shared.push(quote!((#name, #problem))),
        }
    }
    let refuse = (!shared.is_empty()).then(|| {
        let problem = find(&text, shared);
        quote!(if let ::core::option::Option::Some(__hex_problem) = #problem {
            ::core::panic!("{}", __hex_problem)
        })
    });
    let found = find(item, unique);
    quote!(#refuse #found)
}

/// An array of numbers. The compiler lexes one text much faster than it takes tokens one by one.
pub fn array(numbers: impl Iterator<Item = String>) -> TokenStream {
    let text = numbers.collect::<Vec<_>>().join(",");
    format!("[{text}]").parse::<proc_macro::TokenStream>().expect("numbers are tokens").into()
}
