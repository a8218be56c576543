//! `wall_set!`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::ParseStream;
use syn::{Result, Type};

use crate::input::{board_type, exactly, refuse_closure};
use crate::output::Core;
use crate::picture;

const USAGE: &str = "write `wall_set!(Arena, r\"picture\")`";

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let board: Type = board_type(input, USAGE)?;
    let [text] = exactly(input, USAGE)?;
    refuse_closure(&text, "collect the edges that are walls, with `WallSet::from_iter`")?;
    picture::parsed(core, &quote!(#core::WallSet<#board>), &text, &quote!())
}
