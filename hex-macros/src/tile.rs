//! `tile!`.

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::{Expr, Result, Type};

use crate::hex::{Coordinates, name};
use crate::input::{arguments, bare_name, board_type, error_on, unwrapped};
use crate::number::Number;
use crate::output::Core;
use crate::variables;

const CELL_AXES: [&str; 2] = ["column", "row"];

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let board: Type = board_type(input, "write `tile!(Arena, q, r)`")?;
    let arguments: Vec<Expr> = arguments(input)?;
    let opening: String = format!("tile!({}, ", quote!(#board));
    let (hex, blame) = match arguments.as_slice() {
        named if named.iter().any(|argument| cell_axis(argument).is_some()) => {
            return Ok(tile(core, &board, &cell(core, &board, named, &opening)?, named));
        }
        [hex] if !matches!(unwrapped(hex), Expr::Lit(_) | Expr::Unary(_) | Expr::Assign(_)) => {
            (variables::refused(core, "ConstTile", [hex], quote!(#hex)), hex.span())
        }
        _ => {
            let coordinates: Coordinates<'_> = Coordinates::parse(&arguments, &opening)?;
            (coordinates.emit_checked(core, "ConstTile"), coordinates.span)
        }
    };
    let index: TokenStream = core.call(&quote!(tile_index::<#board>), hex, blame);
    Ok(tile(core, &board, &index, &arguments))
}

fn tile(core: &Core, board: &Type, index: &TokenStream, arguments: &[Expr]) -> TokenStream {
    core.constant(&quote!(__private::TileAt<#board, { #index }>), "TILE", arguments)
}

/// Which of `CELL_AXES` an argument names, and its value.
fn cell_axis(argument: &Expr) -> Option<(usize, &Expr)> {
    let (name, value) = name(argument)?;
    let name: &Ident = bare_name(name)?;
    Some((CELL_AXES.iter().position(|axis| name == axis)?, value))
}

/// A const expression for the index of the tile at a `column` and a `row`.
fn cell(core: &Core, board: &Type, arguments: &[Expr], opening: &str) -> Result<TokenStream> {
    let usage: String = format!("write `{opening}column = 5, row = 10)`");
    let mut axes: [Option<Number<'_>>; 2] = [None, None];
    for argument in arguments {
        let Some((axis, value)) = cell_axis(argument) else {
            let stray: Option<&Ident> = name(argument).and_then(|(name, _)| bare_name(name));
            let message = match stray {
                Some(stray) if !["q", "r", "s"].iter().any(|axis| stray == axis) => {
                    format!("`{stray}` is neither `column` nor `row`: {usage}")
                }
                _ => format!(
                    "a column and a row mix with no other coordinate: {usage} or `{opening}q = 0, r = 10)`"
                ),
            };
            return Err(error_on(argument, message));
        };
        let name: &str = CELL_AXES[axis];
        if axes[axis].is_some() {
            return Err(error_on(argument, format!("the {name} is given twice: {usage}")));
        }
        if matches!(unwrapped(value), Expr::Infer(_)) {
            let message = format!("the {name} needs a value: to match any, match on `tile.cell()`");
            return Err(error_on(value, message));
        }
        if matches!(unwrapped(value), Expr::Range(_)) {
            let message =
                format!("the {name} needs one value: to match a range, match on `tile.cell()`");
            return Err(error_on(value, message));
        }
        axes[axis] = Some(Number::parse(value, &format!("the {name}"))?);
    }
    let [Some(column), Some(row)] = &axes else {
        let missing: &str = CELL_AXES[usize::from(axes[0].is_some())];
        return Err(error_on(&arguments[0], format!("the {missing} is missing: {usage}")));
    };
    let [x, y] = [column, row].map(|number| number.emit(core));
    let index = core.call(&quote!(cell_index::<#board>), quote!(#x, #y), arguments[0].span());
    Ok(variables::refused(core, "ConstCell", [column.expr, row.expr], index))
}
