//! `hex_map!(Board, { tile => value, _ => value })`.

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use syn::parse::ParseStream;
use syn::{BinOp, Error, Expr, ExprLit, Lit, Result, Token, Type};

use crate::input::{error_on, expression, unwrapped};
use crate::output::Core;

const USAGE: &str = "write `hex_map!(Arena, { tile!(Arena, 0, 0) => value, _ => value })`";

/// Whether all that is left is in braces. Before a legend, that is a block which gives a picture.
pub fn is_next(input: ParseStream<'_>) -> bool {
    let ahead = input.fork();
    ahead.peek(syn::token::Brace)
        && ahead.parse::<TokenTree>().is_ok()
        && ahead.parse::<Option<Token![,]>>().is_ok()
        && ahead.is_empty()
}

pub fn expand(core: &Core, board: &Type, input: ParseStream<'_>) -> Result<TokenStream> {
    let arms;
    let braces = syn::braced!(arms in input).span.join();
    input.parse::<Option<Token![,]>>()?;
    let (mut entries, mut values, mut has_default) = (Vec::new(), Vec::new(), false);
    while !arms.is_empty() {
        let key = expression(&arms)?;
        if has_default {
            return Err(error_on(&key, "`_` stands for every other tile: make it the last entry"));
        }
        has_default = matches!(unwrapped(&key), Expr::Infer(_));
        if !has_default {
            let number = values.len();
            entries.extend(tiles(&key)?.into_iter().map(|tile| quote!((#tile, #number))));
        }
        arms.parse::<Token![=>]>().map_err(|error| {
            Error::new(error.span(), format!("expected `=>` and the tile's value: {USAGE}"))
        })?;
        values.push(expression(&arms)?);
        if !arms.is_empty() {
            arms.parse::<Token![,]>()?;
        }
    }
    if values.is_empty() {
        return Err(Error::new(braces, format!("the map lists no tile: {USAGE}")));
    }
    let checked = core.call(
        &quote!(sparse_entries::<#board>),
        quote!(&[#(#entries),*], #has_default),
        braces,
    );
    Ok(quote!(({
        const __HEX_ENTRIES: &[(#core::Tile<#board>, ::core::primitive::usize)] = #checked;
        const { #core::__private::sparse(__HEX_ENTRIES, &[#(#values),*]) }
    })))
}

/// The tiles of `a | b | c`.
fn tiles(key: &Expr) -> Result<Vec<&Expr>> {
    match unwrapped(key) {
        Expr::Binary(either) if matches!(either.op, BinOp::BitOr(_)) => {
            Ok([tiles(&either.left)?, tiles(&either.right)?].concat())
        }
        Expr::Lit(ExprLit { lit: Lit::Char(_), .. }) => Err(error_on(
            key,
            "a legend needs a picture before it: write `hex_map!(Arena, \"picture\", { '.' => value })`",
        )),
        Expr::Lit(_) | Expr::Tuple(_) | Expr::Range(_) | Expr::Infer(_) => {
            Err(error_on(key, format!("expected a tile: {USAGE}")))
        }
        tile => Ok(vec![tile]),
    }
}
