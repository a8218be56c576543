//! `hex_set!`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::ParseStream;
use syn::{Expr, Result, Type};

use crate::early;
use crate::input::{board_type, error_on, exactly, refuse_closure, unwrapped};
use crate::output::{Core, unhurried};
use crate::picture;

syn::custom_keyword!(from);

const USAGE: &str = "write `hex_set!(Arena, \"picture\")` or `hex_set!(Arena, from walk)`";

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let board: Type = board_type(input, USAGE)?;
    let is_walk: bool = input.parse::<Option<from>>()?.is_some();
    let [source] = exactly(input, USAGE)?;
    refuse_closure(
        &source,
        "call `HexSet::from_fn`, or in a const `HexSet::from_map(&table!(Arena, |tile| ..))`",
    )?;
    if is_walk {
        let walker: TokenStream = core.check_type("walk", &early::walk(core, source));
        return Ok(unhurried(&quote!(#walker.into_set::<#board>())));
    }
    if let Expr::MethodCall(call) = unwrapped(&source) {
        if early::walk_type(&call.method).is_some() {
            return Err(error_on(&source, format!("a walk needs `from` before it: {USAGE}")));
        }
    }
    picture::parsed(core, &quote!(#core::HexSet<#board>), &source, &quote!())
}
