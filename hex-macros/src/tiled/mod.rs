//! `tiled!`.

#[cfg(feature = "tiled")]
mod gaps;
#[cfg(feature = "tiled")]
mod map;
#[cfg(feature = "tiled")]
mod names;
#[cfg(feature = "tiled")]
mod painted;
#[cfg(feature = "tiled")]
mod properties;
#[cfg(feature = "tiled")]
mod tables;

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::ParseStream;
use syn::{Error, Ident, LitStr, Result, Token};

use crate::board::{Head, declare, finish};
use crate::output::Core;

#[cfg(feature = "tiled")]
use map::read;

const USAGE: &str = "write `tiled!(Cave = \"levels/cave.tmx\")`";

mod keyword {
    syn::custom_keyword!(project);
}

/// The const expressions that a map comes to.
struct Parts {
    shape: TokenStream,
    offset: TokenStream,
    layout: TokenStream,
    /// The bodies of the look-ups, whose argument is `__hex_name`.
    layer_index: TokenStream,
    object: TokenStream,
    objects: TokenStream,
    /// The layer at `__hex_layer`, and the property `__hex_property`.
    layer: TokenStream,
    property: TokenStream,
    /// Statements that refuse an answer which rests on a lost file.
    check_values: TokenStream,
    check_enums: TokenStream,
    /// The names that each look-up knows, as Markdown.
    layer_names: String,
    object_names: String,
    object_layer_names: String,
    property_names: String,
}

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let head = Head::parse(input, "a file", USAGE)?;
    let name = &head.name;
    let parts = paths(input)
        .and_then(|(map, project)| read(core, name, &map, project.as_ref()))
        .unwrap_or_else(|error| refused(core, name, error));
    input.parse::<TokenStream>()?;
    let mut items = map_items(core, name, &parts);
    items.extend(property_items(core, name, &parts));
    Ok(declare(core, &head, &parts.shape, &items))
}

fn map_items(core: &Core, name: &Ident, parts: &Parts) -> TokenStream {
    let Parts { offset, layout, layer_index, layer, object, objects, .. } = parts;
    let Parts { layer_names, object_names, object_layer_names, .. } = parts;
    quote! {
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
                match __hex_find_layer(__hex_name) {
                    ::core::option::Option::Some((_, __hex_ids)) => ::core::option::Option::Some(__hex_ids),
                    ::core::option::Option::None => ::core::option::Option::None,
                }
            }

            /// The tile under the center of the object of this name, if that is on the board.
            ///
            #[doc = #object_names]
            ///
            /// # Panics
            /// If several objects have the name, or the answer rests on a file that is missing or damaged.
            #[must_use]
            pub const fn object(
                __hex_name: &::core::primitive::str,
            ) -> ::core::option::Option<#core::Tile<Self>> {
                #object
            }

            /// The tiles under the centers of the objects in the object layer of this name or path,
            /// named or not. Those off the board are left out.
            ///
            #[doc = #object_layer_names]
            ///
            /// # Panics
            /// If the name could mean several layers, or the answer rests on a file that is missing or damaged.
            #[must_use]
            pub const fn objects(
                __hex_name: &::core::primitive::str,
            ) -> ::core::option::Option<#core::HexSet<Self>> {
                #objects
            }
        }

        const fn __hex_find_layer(
            __hex_name: &::core::primitive::str,
        ) -> ::core::option::Option<(::core::primitive::usize, &'static #core::HexMap<#name, ::core::primitive::u32>)> {
            let __hex_layer: ::core::option::Option<::core::primitive::usize> = #layer_index;
            let ::core::option::Option::Some(__hex_layer) = __hex_layer else {
                return ::core::option::Option::None;
            };
            let __hex_ids: ::core::option::Option<&#core::HexMap<#name, ::core::primitive::u32>> = #layer;
            match __hex_ids {
                ::core::option::Option::Some(__hex_ids) => ::core::option::Option::Some((__hex_layer, __hex_ids)),
                ::core::option::Option::None => ::core::option::Option::None,
            }
        }
    }
}

fn property_items(core: &Core, name: &Ident, parts: &Parts) -> TokenStream {
    let Parts { property, check_values, check_enums, property_names, .. } = parts;
    let numbers = converter(core, &quote!(numbers), &quote!(f64));
    let costs = converter(core, &quote!(costs), &quote!(u16));
    quote! {
        impl #name {
            /// For each cell of a layer, the number that its tile has as this property, if any.
            ///
            #[doc = #property_names]
            ///
            /// # Panics
            /// As `matching` does, or if a value is no number.
            #numbers

            /// For each cell of a layer, the cost that its tile has as this property, if any.
            ///
            #[doc = #property_names]
            ///
            /// # Panics
            /// As `matching` does, or if a value is no whole number from 0 to 65,535.
            #costs

            /// The cells of a layer whose tile has this text as this property, or as an item of it.
            /// A tile's class is the property `"class"`.
            ///
            #[doc = #property_names]
            ///
            /// # Panics
            /// As `layer` does, or if the answer rests on a file that is missing or damaged.
            #[must_use]
            #[track_caller]
            pub const fn matching(
                __hex_name: &::core::primitive::str,
                __hex_property: &::core::primitive::str,
                __hex_value: &::core::primitive::str,
            ) -> ::core::option::Option<#core::HexSet<Self>> {
                match __hex_find(__hex_name, __hex_property) {
                    ::core::option::Option::Some((__hex_layer, __hex_ids, __hex_found)) => {
                        #check_enums
                        ::core::option::Option::Some(__hex_found.matching(__hex_ids, __hex_value))
                    }
                    ::core::option::Option::None => ::core::option::Option::None,
                }
            }
        }

        #[track_caller]
        const fn __hex_find(
            __hex_name: &::core::primitive::str,
            __hex_property: &::core::primitive::str,
        ) -> ::core::option::Option<(::core::primitive::usize, &'static #core::HexMap<#name, ::core::primitive::u32>, #core::__private::Property)> {
            let ::core::option::Option::Some((__hex_layer, __hex_ids)) = __hex_find_layer(__hex_name) else {
                return ::core::option::Option::None;
            };
            let __hex_found = #property;
            #check_values
            match __hex_found {
                ::core::option::Option::Some(__hex_found) => ::core::option::Option::Some((__hex_layer, __hex_ids, __hex_found)),
                ::core::option::Option::None => ::core::option::Option::None,
            }
        }
    }
}

/// The method `function`, which gives each cell a `number` by its namesake in the core.
fn converter(core: &Core, function: &TokenStream, number: &TokenStream) -> TokenStream {
    quote! {
        #[must_use]
        #[track_caller]
        pub const fn #function(
            __hex_name: &::core::primitive::str,
            __hex_property: &::core::primitive::str,
        ) -> ::core::option::Option<#core::HexMap<Self, ::core::option::Option<::core::primitive::#number>>> {
            match __hex_find(__hex_name, __hex_property) {
                ::core::option::Option::Some((_, __hex_ids, __hex_found)) => {
                    ::core::option::Option::Some(__hex_found.#function(__hex_ids, __hex_property, Self::OFFSET))
                }
                ::core::option::Option::None => ::core::option::Option::None,
            }
        }
    }
}

/// The paths of the map, and of its project if that is given.
fn paths(input: ParseStream<'_>) -> Result<(LitStr, Option<LitStr>)> {
    let path = |usage: &str| {
        input.parse().map_err(|error| {
            Error::new(
                error.span(),
                format!("expected the file's path as a string literal: {usage}"),
            )
        })
    };
    let (map, mut project) = (path(USAGE)?, None);
    if input.peek(Token![,]) && input.peek2(keyword::project) {
        input.parse::<Token![,]>()?;
        input.parse::<keyword::project>()?;
        input.parse::<Token![=]>()?;
        project = Some(path("write `project = \"game.tiled-project\"`")?);
    }
    finish(input, "tiled")?;
    Ok((map, project))
}

#[cfg(not(feature = "tiled"))]
fn read(_: &Core, _: &Ident, path: &LitStr, _: Option<&LitStr>) -> Result<Parts> {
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
        layer_index: quote!({
            let _ = <#name as #core::Board>::SHAPE;
            ::core::option::Option::None
        }),
        object: unknown.clone(),
        objects: unknown,
        layer: quote!(::core::option::Option::None),
        property: quote!(::core::option::Option::None),
        check_values: TokenStream::new(),
        check_enums: TokenStream::new(),
        layer_names: String::new(),
        object_names: String::new(),
        object_layer_names: String::new(),
        property_names: String::new(),
    }
}
