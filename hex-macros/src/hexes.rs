//! `hexes!`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Result;
use syn::parse::ParseStream;

use crate::input::{exactly, refuse_closure};
use crate::output::{Core, unhurried};
use crate::variables;

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let [walk] = exactly(input, "write one walk, as in `hexes!(Hex::ORIGIN.ring(2))`")?;
    refuse_closure(&walk, "`hexes!` takes a walk, as in `hexes!(Hex::ORIGIN.ring(2))`")?;
    let walker: TokenStream = core.check_type("walk", &walk);
    let constant = |value| variables::refused(core, "ConstWalk", [&walk], value);
    let len = constant(quote!(#walker.array_len()));
    let hexes: TokenStream = unhurried(&constant(quote!(#walker.into_array::<{ #len }>())));
    Ok(quote!((const { #hexes })))
}
