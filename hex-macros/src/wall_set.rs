//! `wall_set!`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::ParseStream;
use syn::{Result, Type};

use crate::input::{board_type, exactly};
use crate::output::Core;
use crate::picture;

const USAGE: &str = "write `wall_set!(Arena, r\"picture\")`";

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let board: Type = board_type(input, USAGE)?;
    let [text] = exactly(input, USAGE)?;
    picture::parsed(core, &quote!(#core::WallSet<#board>), &text, &quote!())
}
