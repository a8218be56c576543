//! One call of a macro, from its tokens to its expansion or its error.

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Result};

use crate::forwarded::keep_precedence;
use crate::limits::{refuse_long_numbers, shortened};
use crate::output::Core;
use crate::unfinished::{remove_stand_ins, with_stand_ins};

type Expander = fn(&Core, ParseStream<'_>) -> Result<TokenStream>;

/// Runs a macro that makes an expression or a pattern.
pub fn expand(input: TokenStream, expander: Expander) -> TokenStream {
    let (core, tokens) = split_core(input);
    run(&core, tokens, expander).unwrap_or_else(|error| {
        // rust-analyzer expands `compile_error!` to nothing, and reports that too unless it is a
        // statement. An array's length can hold a statement even in a pattern.
        let error = shortened(error).into_compile_error();
        quote!(<[(); { #error }] as #core::__private::Refused>::VALUE)
    })
}

/// Runs a macro that makes items.
pub fn expand_items(input: TokenStream, expander: Expander) -> TokenStream {
    let (core, tokens) = split_core(input);
    run(&core, tokens, expander).unwrap_or_else(Error::into_compile_error)
}

/// The wrappers in `hex-core` put `@[$crate]` before the caller's tokens.
fn split_core(input: TokenStream) -> (Core, TokenStream) {
    let tokens: Vec<TokenTree> = input.into_iter().collect();
    let (path, rest) = match tokens.as_slice() {
        [TokenTree::Punct(at), TokenTree::Group(path), rest @ ..] if at.as_char() == '@' => {
            (path.stream(), rest)
        }
        all => (quote!(::hex_core), all),
    };
    (Core(path), rest.iter().cloned().collect())
}

fn run(core: &Core, tokens: TokenStream, expander: Expander) -> Result<TokenStream> {
    let parse = |tokens| (|input: ParseStream<'_>| expander(core, input)).parse2(tokens);
    refuse_long_numbers(tokens.clone())?;
    let tokens = keep_precedence(tokens);
    match with_stand_ins(&tokens).map(parse) {
        Some(Ok(expansion)) => Ok(remove_stand_ins(expansion)),
        _ => parse(tokens),
    }
}
