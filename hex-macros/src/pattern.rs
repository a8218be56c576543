//! `pattern!`.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::Result;
use syn::parse::ParseStream;

use crate::drawing;
use crate::input::{arguments, bare_name, error_on, keyword};
use crate::output::Core;

const USAGE: &str = "write `pattern!(\"drawing\")` or `pattern!(\"drawing\", origin = '@')`";

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let is_flat = keyword(input, "flat")?;
    let given = arguments(input)?;
    if let Some(late) =
        given.iter().skip(1).find(|word| bare_name(word).is_some_and(|name| name == "flat"))
    {
        return Err(error_on(
            late,
            "`flat` goes before the drawing: write `pattern!(flat \"drawing\")`",
        ));
    }
    let (items, blame) = drawing::items(core, &given, is_flat, Span::call_site(), USAGE)?;
    let pattern = core.call(&quote!(pattern), quote!(__HEX_DRAWING.hexes()), blame);
    Ok(quote!(({
        #items
        #[allow(long_running_const_eval)]
        const __HEX_PATTERN: #core::Pattern<__HEX_LEN> = #pattern;
        __HEX_PATTERN
    })))
}
