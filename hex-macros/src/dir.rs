//! `dir!`.

use std::slice::from_ref;

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::{Error, Expr, ExprLit, Lit, Result};

use crate::compass::{FLAT, POINTY};
use crate::hex::Coordinates;
use crate::input::{arguments, bare_name, error_on, keyword, unwrapped};
use crate::number::Number;
use crate::output::Core;
use crate::variables;

const OFFSETS: [(i128, i128); 6] = [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)];

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let is_flat = keyword(input, "flat")?;
    match arguments(input)?.as_slice() {
        [] => Err(Error::new(
            Span::call_site(),
            format!("the direction is missing: {}", POINTY.listed),
        )),
        [only] if is_flat && !is_number(only) => {
            Ok(variant(core, FLAT.index(only)?, from_ref(only)))
        }
        [.., last] if is_flat => Err(error_on(
            last,
            "`flat` goes before one name, as in `flat N`: an index or a vector needs none",
        )),
        [only] => name_or_index(core, only),
        several => offset(core, several),
    }
}

fn is_number(expr: &Expr) -> bool {
    matches!(unwrapped(expr), Expr::Lit(ExprLit { lit: Lit::Int(_), .. }))
}

fn name_or_index(core: &Core, expr: &Expr) -> Result<TokenStream> {
    let is_name: bool = bare_name(expr).map(Ident::to_string).is_some_and(|name: String| {
        // A word in capitals that looks like no direction is a const that holds an index.
        POINTY.advice(&name).is_some() || name.chars().any(char::is_lowercase)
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
        return Ok(variant(core, POINTY.index(expr)?, from_ref(expr)));
    }
    let index: Number<'_> = Number::parse(expr, "a direction's index")?;
    match index.value {
        Some(value @ 0..6) => Ok(variant(core, value as usize, from_ref(expr))),
        Some(value) => Err(index.error(format!(
            "{value} is no direction's index: they are 0 (E), 1 (NE), 2 (NW), 3 (W), 4 (SW) and 5 (SE)"
        ))),
        None => {
            let number = variables::refused(core, "ConstIndex", [expr], index.emit(core));
            Ok(checked(core, &core.call(&quote!(direction_index), number, expr.span()), from_ref(expr)))
        }
    }
}

fn offset(core: &Core, arguments: &[Expr]) -> Result<TokenStream> {
    let coordinates: Coordinates<'_> = Coordinates::parse(arguments, "dir!(")?;
    let Some((q, r)) = coordinates.literal else {
        let hex: TokenStream = coordinates.emit_checked(core, "ConstOffset");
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
                "({q}, {r}) is not one step: the vectors are (1, 0) E, (1, -1) NE, (0, -1) NW, \
                 (-1, 0) W, (-1, 1) SW and (0, 1) SE"
            ),
        )
    })?;
    Ok(variant(core, index, arguments))
}

fn variant(core: &Core, index: usize, arguments: &[Expr]) -> TokenStream {
    core.constant(&quote!(HexDirection), POINTY.names[index], arguments)
}

fn checked(core: &Core, index: &TokenStream, arguments: &[Expr]) -> TokenStream {
    core.constant(&quote!(__private::Packed<{ #index }>), "DIRECTION", arguments)
}
