//! `table!`.

use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::{Error, Expr, ExprClosure, Lifetime, Result, ReturnType, Type};

use crate::input::{Core, board_type, error_on, exactly, private_name, unwrapped};

const USAGE: &str = "write `table!(Arena, |tile| value)`";

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let board: Type = board_type(input, USAGE)?;
    let [argument] = exactly(input, USAGE)?;
    let Expr::Closure(closure) = unwrapped(&argument) else {
        return Err(error_on(&argument, format!("expected a closure: {USAGE}")));
    };
    check(closure)?;
    Ok(emit(core, &board, closure))
}

fn check(closure: &ExprClosure) -> Result<()> {
    if let Some(keyword) = &closure.asyncness {
        return Err(Error::new_spanned(keyword, format!("a table cannot be async: {USAGE}")));
    }
    match closure.inputs.len() {
        0 => Err(Error::new(
            closure.inputs_end.span,
            "the closure takes the tile: write `|tile|`, or `|_|` to ignore it",
        )),
        1 => refuse_early_exit(closure.body.to_token_stream()),
        _ => Err(Error::new_spanned(
            &closure.inputs[1],
            "the closure takes one tile; for pairs, nest: `table!(Arena, |a| table!(Arena, |b| value))`",
        )),
    }
}

/// A const cannot call a closure, so the body is pasted into a loop, where these would leave the
/// caller's function.
fn refuse_early_exit(body: TokenStream) -> Result<()> {
    let mut in_fn_header: bool = false;
    for token in body {
        let exit: &str = match &token {
            TokenTree::Ident(word) if word == "return" => "return",
            TokenTree::Punct(mark) if mark.as_char() == '?' && !in_fn_header => "?",
            TokenTree::Group(group) if !in_fn_header => {
                refuse_early_exit(group.stream())?;
                continue;
            }
            TokenTree::Ident(word) if word == "fn" => {
                in_fn_header = true;
                continue;
            }
            TokenTree::Group(group) => {
                in_fn_header = group.delimiter() != Delimiter::Brace;
                continue;
            }
            TokenTree::Punct(mark) if matches!(mark.as_char(), ';' | '=') => {
                in_fn_header = false;
                continue;
            }
            _ => continue,
        };
        return Err(Error::new(
            token.span(),
            format!(
                "`{exit}` would leave the code around `table!`: use `if` or `match`, or call a const fn"
            ),
        ));
    }
    Ok(())
}

/// The first entry fills the whole map, since `T` has no other value to start from. The loop makes
/// as few calls as it can: they are what const evaluation pays for.
fn emit(core: &Core, board: &Type, closure: &ExprClosure) -> TokenStream {
    let [map, unset, index, value, slot, rest, table]: [Ident; 7] =
        ["map", "unset", "index", "value", "slot", "rest", "table"].map(private_name);
    // Inside a labeled block, a stray `break` or `continue` is an error.
    let label: Lifetime = Lifetime::new("'__hex_entry", Span::mixed_site());
    let (tile, body) = (&closure.inputs[0], &closure.body);
    let value_type: Option<TokenStream> = match &closure.output {
        ReturnType::Type(_, value_type) => Some(quote!(: #value_type)),
        ReturnType::Default => None,
    };
    quote!(({
        let mut #map = ::core::option::Option::None;
        let mut #unset: &mut [_] = &mut [];
        let mut #index = 0;
        #[allow(long_running_const_eval)]
        let #table = loop {
            while #index < <#board as #core::Board>::LEN {
                let #value #value_type = #label: {
                    let #tile = #core::__private::table_tile::<#board>(#index);
                    #body
                };
                if let [#slot, #rest @ ..] = #unset {
                    *#slot = #value;
                    #unset = #rest;
                } else {
                    #unset = #core::__private::start_table::<#board, _>(&mut #map, #value);
                }
                #index += 1;
            }
            // No board is empty, so this always breaks, and unlike `unwrap` it links no panic.
            if let ::core::option::Option::Some(#table) = #map {
                break #table;
            }
            #unset = &mut [];
        };
        #table
    }))
}
