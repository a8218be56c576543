//! A map as const expressions.

use std::path::PathBuf;

use hex_tmx::{Map, Project, Stagger};
use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use syn::{Error, Ident, LitStr, Result};

use super::names::{self, Names};
use super::tables::{array, look_up};
use super::{Parts, gaps, painted, properties};
use crate::output::Core;
use crate::shape;

/// A tile's r and q, which sort in the board's order, and the index of its cell in the map.
type Place = (i16, i16, usize);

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
    let painted = painted::of(&map);
    let properties = properties::of(&map, &painted);
    let tables: Vec<_> = properties.values().map(|property| property.table(core)).collect();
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
        property: look_up(core, &property_names, &quote!(#core::__private::Property), |index| {
            tables[index].clone()
        }),
        check_values: gaps::check_values(core, &map, &painted),
        check_enums: gaps::check_enums(core, &map, &painted),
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
    let refuse_others = map.lost_name.as_ref().map(|error| {
        let problem = format!("no object has this name, unless it comes from {error}");
        quote!(if __hex_pixel.is_none() {
            ::core::panic!("{}", #problem)
        })
    });
    quote! {
        let __hex_pixel = { #pixel };
        #refuse_others
        #core::__private::tile_under(&#board::LAYOUT, __hex_pixel)
    }
}
