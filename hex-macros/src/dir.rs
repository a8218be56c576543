//! `dir!`, and the direction names that `route!` takes.

use std::slice::from_ref;

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::{Error, Expr, ExprLit, Lit, Result};

use crate::hex::Coordinates;
use crate::input::{arguments, bare_name, error_on, unwrapped};
use crate::number::Number;
use crate::output::Core;

pub const NAMES: [&str; 6] = ["E", "NE", "NW", "W", "SW", "SE"];
const OFFSETS: [(i128, i128); 6] = [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)];
const ALL_NAMES: &str = "the directions are E, NE, NW, W, SW and SE";

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    match arguments(input)?.as_slice() {
        [] => Err(Error::new(Span::call_site(), format!("the direction is missing: {ALL_NAMES}"))),
        [only] => name_or_index(core, only),
        several => offset(core, several),
    }
}

/// The direction that `expr` names, as a path that is also a pattern.
pub fn named(core: &Core, expr: &Expr) -> Result<TokenStream> {
    let name = Ident::new(NAMES[index_of_name(expr)?], Span::call_site());
    Ok(quote!(#core::HexDirection::#name))
}

fn index_of_name(expr: &Expr) -> Result<usize> {
    let text: String = match (bare_name(expr), unwrapped(expr)) {
        (Some(name), _) => name.to_string(),
        (_, Expr::Lit(ExprLit { lit: Lit::Str(text), .. })) => format!("{:?}", text.value()),
        _ => return Err(error_on(expr, format!("expected a direction: {ALL_NAMES}"))),
    };
    match NAMES.iter().position(|name| *name == text) {
        Some(index) => Ok(index),
        None => Err(error_on(
            expr,
            advice(&text).unwrap_or_else(|| {
                format!("`{text}` is no direction: {ALL_NAMES}; for a run-time index, call `HexDirection::from_index`")
            }),
        )),
    }
}

fn name_or_index(core: &Core, expr: &Expr) -> Result<TokenStream> {
    let is_name: bool = bare_name(expr).map(Ident::to_string).is_some_and(|name: String| {
        // A word in capitals that looks like no direction is a const that holds an index.
        advice(&name).is_some() || name.chars().any(char::is_lowercase)
    });
    if let Expr::Path(path) = unwrapped(expr) {
        if let [.., owner, name] =
            &path.path.segments.iter().map(|part| &part.ident).collect::<Vec<&Ident>>()[..]
        {
            if *owner == "HexDirection" {
                return Err(error_on(
                    expr,
                    format!(
                        "this is a direction already: use it as it is, or write `dir!({name})`"
                    ),
                ));
            }
        }
    }
    if is_name || matches!(unwrapped(expr), Expr::Lit(ExprLit { lit: Lit::Str(_), .. })) {
        return Ok(variant(core, index_of_name(expr)?, from_ref(expr)));
    }
    let index: Number<'_> = Number::parse(expr, "a direction's index")?;
    match index.value {
        Some(value @ 0..6) => Ok(variant(core, value as usize, from_ref(expr))),
        Some(value) => Err(index.error(format!(
            "{value} is no direction's index: they are 0 (E), 1 (NE), 2 (NW), 3 (W), 4 (SW) and 5 (SE)"
        ))),
        None => Ok(checked(core, &core.call(&quote!(direction_index), index.emit(core), expr.span()), from_ref(expr))),
    }
}

fn offset(core: &Core, arguments: &[Expr]) -> Result<TokenStream> {
    let coordinates: Coordinates<'_> = Coordinates::parse(arguments, "dir!(")?;
    let Some((q, r)) = coordinates.literal else {
        let hex: TokenStream = coordinates.emit_checked(core);
        return Ok(checked(
            core,
            &core.call(&quote!(direction_offset), hex, coordinates.span),
            arguments,
        ));
    };
    let index: usize = OFFSETS.iter().position(|offset| *offset == (q, r)).ok_or_else(|| {
        let written = arguments.iter().map(unwrapped);
        Error::new_spanned(
            quote!(#(#written)*),
            format!(
                "({q}, {r}) is not one step: the offsets are (1, 0) E, (1, -1) NE, (0, -1) NW, \
                 (-1, 0) W, (-1, 1) SW and (0, 1) SE"
            ),
        )
    })?;
    Ok(variant(core, index, arguments))
}

fn variant(core: &Core, index: usize, arguments: &[Expr]) -> TokenStream {
    core.constant(&quote!(HexDirection), NAMES[index], arguments)
}

fn checked(core: &Core, index: &TokenStream, arguments: &[Expr]) -> TokenStream {
    core.constant(&quote!(__private::Packed<{ #index }>), "DIRECTION", arguments)
}

/// What to write instead of `text`, if it looks like an attempt at a direction.
fn advice(text: &str) -> Option<String> {
    let mut letters: String = text.to_uppercase().replace(['_', '-', ' ', '"'], "");
    for (word, letter) in [("NORTH", "N"), ("SOUTH", "S"), ("EAST", "E"), ("WEST", "W")] {
        letters = letters.replace(word, letter);
    }
    for (word, letter) in [("UP", "N"), ("DOWN", "S"), ("RIGHT", "E"), ("LEFT", "W")] {
        letters = letters.replace(word, letter);
    }
    let reversed: String = letters.chars().rev().collect();
    let no_neighbor = |word: &str| -> String {
        format!(
            "there is no {word}: a pointy-top tile has a corner there, not a neighbor; \
             write `{letters}E` or `{letters}W`"
        )
    };
    match NAMES.iter().find(|name| **name == letters || **name == reversed) {
        Some(name) => Some(format!("`{text}` is no direction: write `{name}`")),
        None if letters == "N" => Some(no_neighbor("north")),
        None if letters == "S" => Some(no_neighbor("south")),
        None if letters.len() <= 3 && letters.chars().all(|letter| "NSEW".contains(letter)) => {
            Some(format!("`{text}` is no direction: {ALL_NAMES}"))
        }
        None => None,
    }
}
