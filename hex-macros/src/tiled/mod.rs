//! `tiled!`.

#[cfg(feature = "tiled")]
mod map;
#[cfg(feature = "tiled")]
mod names;

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::ParseStream;
use syn::{Error, Ident, LitStr, Result};

use crate::board::{Head, declare, finish};
use crate::output::Core;

#[cfg(feature = "tiled")]
use map::read;

const USAGE: &str = "write `tiled!(Cave = \"levels/cave.tmx\")`";

/// The const expressions that a map comes to.
struct Parts {
    shape: TokenStream,
    offset: TokenStream,
    layout: TokenStream,
    /// The bodies of the two look-ups, whose argument is `__hex_name`.
    layer: TokenStream,
    object: TokenStream,
    /// The names that each look-up knows, as Markdown.
    layer_names: String,
    object_names: String,
}

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let head = Head::parse(input, "a file", USAGE)?;
    let name = &head.name;
    let Parts { shape, offset, layout, layer, object, layer_names, object_names } = path(input)
        .and_then(|path| read(core, name, &path))
        .unwrap_or_else(|error| refused(core, name, error));
    input.parse::<TokenStream>()?;
    let items = quote! {
        impl #name {
            /// How the editor's cell (x, y) converts to a position.
            pub const OFFSET: #core::Offset = #offset;

            /// Where the editor draws the tiles.
            pub const LAYOUT: #core::PixelLayout = #layout;

            /// The global ids in the tile layer of this name or path; 0 is empty.
            ///
            #[doc = #layer_names]
            ///
            /// # Panics
            /// If the name could mean several layers.
            #[must_use]
            pub const fn layer(
                __hex_name: &::core::primitive::str,
            ) -> ::core::option::Option<&'static #core::HexMap<Self, ::core::primitive::u32>> {
                #layer
            }

            /// The tile under the center of the object of this name, if that is on the board.
            ///
            #[doc = #object_names]
            ///
            /// # Panics
            /// If several objects have the name, or its template or tileset is damaged.
            #[must_use]
            pub const fn object(
                __hex_name: &::core::primitive::str,
            ) -> ::core::option::Option<#core::Tile<Self>> {
                #object
            }
        }
    };
    Ok(declare(core, &head, &shape, &items))
}

fn path(input: ParseStream<'_>) -> Result<LitStr> {
    let path = input.parse().map_err(|error| {
        Error::new(error.span(), format!("expected the file's path as a string literal: {USAGE}"))
    })?;
    finish(input, "tiled")?;
    Ok(path)
}

#[cfg(not(feature = "tiled"))]
fn read(_: &Core, _: &Ident, path: &LitStr) -> Result<Parts> {
    let advice = "in Cargo.toml, add `features = [\"tiled\"]` to hex-core";
    Err(Error::new(path.span(), format!("reading a Tiled map needs the feature `tiled`: {advice}")))
}

/// A board whose every part rests on `error`, so that its uses lead to no further error.
fn refused(core: &Core, name: &Ident, error: Error) -> Parts {
    let unknown = quote!({
        let _ = <#name as #core::Board>::SHAPE;
        ::core::unreachable!()
    });
    Parts {
        shape: error.into_compile_error(),
        offset: unknown.clone(),
        layout: unknown.clone(),
        layer: unknown.clone(),
        object: unknown,
        layer_names: String::new(),
        object_names: String::new(),
    }
}
