//! `hexes!`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Result;
use syn::parse::ParseStream;

use crate::input::exactly;
use crate::output::{Core, unhurried};

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let [walk] = exactly(input, "write one walk, as in `hexes!(Hex::ORIGIN.ring(2))`")?;
    let walker: TokenStream = core.check_type("walk", &walk);
    let hexes: TokenStream = unhurried(&quote!(#walker.into_array::<{ #walker.array_len() }>()));
    Ok(quote!((const { #hexes })))
}
