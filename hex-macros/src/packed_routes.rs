//! `packed_routes!`.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use syn::Result;
use syn::parse::ParseStream;
use syn::spanned::Spanned;

use crate::input::{board_type, exactly, refuse_closure};
use crate::output::Core;
use crate::variables;

const USAGE: &str = "write `packed_routes!(Floor, Terrain::new(&OPEN))`";
/// As many as the largest board needs, since a macro cannot see a board's size.
const BATCHES: usize = 32;

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let board = board_type(input, USAGE)?;
    let [terrain] = exactly(input, USAGE)?;
    refuse_closure(&terrain, USAGE)?;
    let checked = core.check_type("terrain", &terrain);
    let survey = core.call(&quote!(Survey::<#board>::of), checked, board.span());
    let survey = variables::refused(core, "ConstTerrain", [&terrain], survey);

    let option = quote!(::core::option::Option);
    let batch = quote!(&#option<#core::__private::Batch<#board>>);
    let names: Vec<Ident> =
        (0..BATCHES).map(|index| format_ident!("__HEX_BATCH_{index}")).collect();
    let befores = std::iter::once(quote!(None)).chain(names.iter().map(|name| quote!(Some(#name))));
    Ok(quote!(({
        const __HEX_SURVEY: &#core::__private::Survey<#board> = &#survey;
        #(const #names: #batch = &__HEX_SURVEY.batch(#option::#befores);)*
        const __HEX_BATCHES: &[#batch; #BATCHES] = &[#(#names),*];
        static __HEX_RUNS: [::core::primitive::u16; __HEX_SURVEY.run_count(__HEX_BATCHES)] =
            __HEX_SURVEY.runs(__HEX_BATCHES);
        const __HEX_TABLE: #core::PackedRoutes<#board> = __HEX_SURVEY.table(__HEX_BATCHES, &__HEX_RUNS);
        __HEX_TABLE
    })))
}
