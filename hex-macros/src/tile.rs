//! `tile!`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::{Expr, Result, Type};

use crate::hex::Coordinates;
use crate::input::{arguments, board_type, unwrapped};
use crate::output::Core;
use crate::variables;

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let board: Type = board_type(input, "write `tile!(Arena, q, r)`")?;
    let arguments: Vec<Expr> = arguments(input)?;
    let (hex, blame) = match arguments.as_slice() {
        [hex] if !matches!(unwrapped(hex), Expr::Lit(_) | Expr::Unary(_) | Expr::Assign(_)) => {
            (variables::refused(core, "ConstTile", [hex], quote!(#hex)), hex.span())
        }
        _ => {
            let opening: String = format!("tile!({}, ", quote!(#board));
            let coordinates: Coordinates<'_> = Coordinates::parse(&arguments, &opening)?;
            (coordinates.emit_checked(core, "ConstTile"), coordinates.span)
        }
    };
    let index: TokenStream = core.call(&quote!(tile_index::<#board>), hex, blame);
    Ok(core.constant(&quote!(__private::TileAt<#board, { #index }>), "TILE", &arguments))
}
