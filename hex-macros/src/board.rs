//! `board!`.

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use syn::parse::ParseStream;
use syn::{Attribute, Error, Meta, Result, Token, Visibility};

use crate::output::Core;
use crate::shape;

const USAGE: &str = "write `board!(Arena = hexagon(8))`";

/// What comes before the `=` of a board.
pub struct Head {
    attributes: Vec<Attribute>,
    visibility: Visibility,
    pub name: Ident,
}

impl Head {
    /// Reads up to the `=`, which `subject` must follow.
    pub fn parse(input: ParseStream<'_>, subject: &str, usage: &str) -> Result<Self> {
        let attributes = input.call(Attribute::parse_outer)?;
        let visibility = input.parse()?;
        let name = input.parse().map_err(|error| reworded(&error, "the board's name", usage))?;
        input
            .parse::<Token![=]>()
            .map_err(|error| reworded(&error, &format!("`=` and {subject}"), usage))?;
        Ok(Self { attributes, visibility, name })
    }
}

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let head = Head::parse(input, "a shape", USAGE)?;
    let shape = shape::parse(core, input)?;
    finish(input, "board")?;
    Ok(declare(core, &head, &shape, &TokenStream::new()))
}

/// Reads the end of a macro that declares a board.
pub fn finish(input: ParseStream<'_>, macro_name: &str) -> Result<()> {
    if input.parse::<Option<Token![,]>>()?.is_none() {
        input.parse::<Option<Token![;]>>()?;
    }
    if !input.is_empty() {
        return Err(input.error(format!("one `{macro_name}!` declares one board: end it here")));
    }
    Ok(())
}

/// The board type of a `shape`, with any `more` items in the scope of its impls.
pub fn declare(core: &Core, head: &Head, shape: &TokenStream, more: &TokenStream) -> TokenStream {
    let Head { attributes, visibility, name } = head;
    // `#[doc(alias = "x")]` and its like hold no text.
    let documented = attributes.iter().any(
        |attribute| matches!(&attribute.meta, Meta::NameValue(text) if text.path.is_ident("doc")),
    );
    let default_doc: Option<TokenStream> = (!documented).then(|| quote!(#[doc = "A board."]));
    // What the compiler strips from the type, it must strip from the impls too.
    let conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    let impls: TokenStream = impls(core, name, shape);
    quote! {
        #(#attributes)*
        #default_doc
        #[derive(
            ::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::core::hash::Hash,
            ::core::cmp::PartialEq, ::core::cmp::Eq, ::core::cmp::PartialOrd, ::core::cmp::Ord,
            ::core::default::Default,
        )]
        #visibility struct #name;

        #(#conditions)*
        const _: () = { #impls #more };
    }
}

fn reworded(error: &Error, expected: &str, advice: &str) -> Error {
    Error::new(error.span(), format!("expected {expected}: {advice}"))
}

fn impls(core: &Core, name: &Ident, shape_value: &TokenStream) -> TokenStream {
    let shape: TokenStream = quote!(<#name as #core::Board>::SHAPE);
    let primitive: TokenStream = quote!(::core::primitive);
    let word: TokenStream = quote!(#primitive::usize);

    // A static reaches flash once, and only if it is used.
    let table = |item: &TokenStream, len: &str, build: &str| -> TokenStream {
        let [len, build]: [Ident; 2] = [len, build].map(|name| Ident::new(name, Span::call_site()));
        quote!({
            static __HEX_TABLE: [#item; #shape.#len()] = #shape.#build();
            &__HEX_TABLE
        })
    };

    let hexes: TokenStream = table(&quote!(#core::Hex), "len", "hex_table");
    let rows: TokenStream = table(&word, "row_entries", "row_table");
    let gaps: TokenStream = table(&quote!(#primitive::u8), "gap_bytes", "gap_table");
    let indices: TokenStream = table(&quote!(#primitive::u16), "bits", "index_table");
    let all: TokenStream = table(&word, "words", "all_words");
    quote! {
        impl #core::Board for #name {
            const LEN: #primitive::usize = #shape.len();
            const SHAPE: #core::__private::Shape = #shape_value;

            const HEX_TABLE: &'static [#core::Hex] = #hexes;
            const ROW_TABLE: &'static [#word] = #rows;
            const GAP_TABLE: &'static [#primitive::u8] = #gaps;
            const INDEX_TABLE: &'static [#primitive::u16] = #indices;
            const ALL_WORDS: &'static Self::PerWord<#word> = #all;
            type PerTile<__HexItem: ::core::marker::Copy> = [__HexItem; #shape.len()];
            type Owners = [(); #shape.bytes()];
            type TileCount = [(); #shape.len()];
            type EdgeCount = [(); #shape.edges()];
            type CornerCount = [(); #shape.corners()];
            type SeamSteps = [(); #shape.tabled_seam_steps()];
            type PerWord<__HexItem: ::core::marker::Copy + ::core::marker::Send + ::core::marker::Sync> = [__HexItem; #shape.words()];
            type PerPaddedWord<__HexItem: ::core::marker::Copy + ::core::marker::Send + ::core::marker::Sync> = [__HexItem; #shape.padded_words()];
            type PerRowWord<__HexItem: ::core::marker::Copy> = [__HexItem; #shape.padded_row_words()];
            type PerQueueNode<__HexItem: ::core::marker::Copy + ::core::marker::Send + ::core::marker::Sync> = [__HexItem; #shape.queue_nodes()];
            type Cylinder = #core::__private::Tiling<{ #shape.wraps_east_west() }>;
            type Bytes = [#primitive::u8; #shape.bytes()];
            type WallBytes = [#primitive::u8; 3 * #shape.bytes()];
            type MarkBytes = [#primitive::u8; #shape.mark_bytes()];
            type RouteRow = [#primitive::u8; #shape.route_bytes()];
            type Tiling = #core::__private::Tiling<{ #shape.wraps() }>;
            type Top = #core::__private::Top<{ #shape.is_flat() }>;
            type Cells = #core::__private::Cells<{ #shape.is_rectangle() }>;
        }

        impl #name {
            /// The number of tiles.
            pub const LEN: #primitive::usize = <Self as #core::Board>::LEN;

            /// A number that depends on the board's positions alone, for storing beside its data.
            // The compiler's lints would evaluate the trait's const if this named it.
            pub const FINGERPRINT: #primitive::u32 = #shape.fingerprint();

            /// Whether a position is on this board.
            #[inline]
            #[must_use]
            pub const fn contains(__hex_position: #core::Hex) -> #primitive::bool {
                #core::Tile::<Self>::new(__hex_position).is_some()
            }
        }
    }
}
