//! `hex_map!(Board, grid(text, type))`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::{Error, Expr, ExprLit, Lit, Result, Token, Type};

use crate::input::{error_on, expression, unwrapped};
use crate::output::Core;
use crate::picture;

syn::custom_keyword!(grid);

const USAGE: &str = "write `grid(include_str!(\"costs.csv\"), u16)`";

/// Whether all that is left is `grid(..)`. Before a legend, it is a function of the caller's.
pub fn is_next(input: ParseStream<'_>) -> bool {
    let is_alone = |ahead: ParseStream<'_>| -> Result<bool> {
        ahead.parse::<grid>()?;
        let arguments;
        syn::parenthesized!(arguments in ahead);
        arguments.parse::<TokenStream>()?;
        ahead.parse::<Option<Token![,]>>()?;
        Ok(ahead.is_empty())
    };
    is_alone(&input.fork()).unwrap_or(false)
}

pub fn expand(core: &Core, board: &Type, input: ParseStream<'_>) -> Result<TokenStream> {
    let keyword: grid = input.parse()?;
    let arguments;
    syn::parenthesized!(arguments in input);
    input.parse::<Option<Token![,]>>()?;
    let missing = |what| Error::new(keyword.span, format!("{what} is missing: {USAGE}"));
    if arguments.is_empty() {
        return Err(missing("the text"));
    }
    let text = expression(&arguments)?;
    let text = unwrapped(&text);
    if matches!(text, Expr::Lit(ExprLit { lit, .. }) if !matches!(lit, Lit::Str(_))) {
        return Err(error_on(text, "expected a grid: a string literal, or `include_str!(..)`"));
    }
    if arguments.parse::<Option<Token![,]>>()?.is_none() || arguments.is_empty() {
        return Err(missing("the numbers' type"));
    }
    let number: Type = arguments.parse().map_err(|error| {
        Error::new(error.span(), format!("expected the numbers' type: {USAGE}"))
    })?;
    arguments.parse::<Option<Token![,]>>()?;
    if !arguments.is_empty() {
        return Err(arguments.error(format!("one argument too many: {USAGE}")));
    }
    let value = core.call(&quote!(grid::<#board, #number>), quote!(__HEX_TEXT), text.span());
    Ok(picture::evaluated(core, &quote!(#core::HexMap<#board, #number>), text, &value))
}
