//! `table!`.

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Error, Expr, ExprBlock, ExprClosure, Item, Lifetime, Result, ReturnType, Token, Type};

use crate::input::{board_type, error_on, exactly, expression, keyword, unwrapped};
use crate::output::{Core, private_name};

const USAGE: &str = "write `table!(Arena, |tile| value)`";
const LIST_USAGE: &str = "write `table!(from HexDirection::ALL, |direction| value)`";

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let keys = if keyword(input, "from")? { list(core, input)? } else { board(core, input)? };
    if let Some(closure) = unfinished_closure(input) {
        return Ok(emit(&keys, &closure));
    }
    let [argument] = exactly(input, USAGE)?;
    let Expr::Closure(closure) = unwrapped(&argument) else {
        return Err(error_on(&argument, format!("expected a closure: {USAGE}")));
    };
    check(closure)?;
    Ok(emit(&keys, closure))
}

/// What a table has an entry for, as the parts of its loop.
struct Keys {
    setup: TokenStream,
    len: TokenStream,
    /// The key at `index`.
    key: TokenStream,
    /// Fills `map` with `value`, and gives the entries after the first.
    start: TokenStream,
}

fn board(core: &Core, input: ParseStream<'_>) -> Result<Keys> {
    let board: Type = board_type(input, USAGE)?;
    if let Type::Path(path) = &board {
        let names: Vec<_> = path.path.segments.iter().map(|part| part.ident.to_string()).collect();
        if matches!(&names[..], [.., owner, all] if (owner == "HexDirection" || owner == "Symmetry") && all == "ALL")
        {
            return Err(Error::new_spanned(
                board,
                format!("a list needs `from` before it: {LIST_USAGE}"),
            ));
        }
    }
    let [map, index, value] = ["map", "index", "value"].map(private_name);
    Ok(Keys {
        setup: TokenStream::new(),
        len: quote!(<#board as #core::Board>::LEN),
        key: quote!(#core::__private::table_tile::<#board>(#index)),
        start: quote!(#core::__private::start_table::<#board, _>(&mut #map, #value)),
    })
}

fn list(core: &Core, input: ParseStream<'_>) -> Result<Keys> {
    let missing = |span| Error::new(span, format!("expected a list and a closure: {LIST_USAGE}"));
    if input.is_empty() || input.peek(Token![|]) {
        return Err(missing(input.span()));
    }
    let list = expression(input)?;
    input.parse::<Token![,]>().map_err(|_| missing(list.span()))?;
    let checked = core.check_type("keys", &list);
    let len = core.call(&quote!(key_count), quote!(#checked.array_len()), list.span());
    let [map, index, value, keys] = ["map", "index", "value", "keys"].map(private_name);
    Ok(Keys {
        setup: quote!(let #keys = &const { #checked.into_array::<{ #len }>() };),
        len: quote!(<[_]>::len(#keys)),
        key: quote!(#keys[#index]),
        start: quote!(#core::__private::start_array(#keys, &mut #map, #value)),
    })
}

/// A closure whose body does not parse, with the body's tokens as they are. See [`expression`].
fn unfinished_closure(input: ParseStream<'_>) -> Option<ExprClosure> {
    if input.fork().parse::<Expr>().is_ok() {
        return None;
    }
    let ahead = input.fork();
    ahead.parse::<Token![|]>().ok()?;
    let mut head = TokenStream::new();
    while !ahead.peek(Token![|]) {
        head.extend([ahead.parse::<TokenTree>().ok()?]);
    }
    ahead.parse::<Token![|]>().ok()?;
    let output: ReturnType = ahead.parse().ok()?;
    let mut closure: ExprClosure = syn::parse2(quote!(|#head| #output {})).ok()?;
    check(&closure).ok()?;
    *closure.body = if ahead.peek(syn::token::Brace) {
        Expr::Verbatim(ahead.parse::<Group>().ok()?.stream())
    } else {
        expression(&ahead).ok()?
    };
    ahead.parse::<Option<Token![,]>>().ok().filter(|_| ahead.is_empty())?;
    input.parse::<TokenStream>().ok()?;
    Some(closure)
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
        1 => refuse_early_exit(&closure.body),
        _ => Err(Error::new_spanned(
            &closure.inputs[1],
            "the closure takes one tile; for pairs, nest: `table!(Arena, |a| table!(Arena, |b| value))`",
        )),
    }
}

/// Finds a `return` or `?` that belongs to the body itself. A const cannot call a closure, so the
/// body is pasted into a loop, where these would leave the caller's function.
struct EarlyExit(Option<(&'static str, Span)>);

impl Visit<'_> for EarlyExit {
    fn visit_expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Return(exit) => _ = self.0.get_or_insert(("return", exit.return_token.span)),
            Expr::Try(exit) => _ = self.0.get_or_insert(("?", exit.question_token.span)),
            Expr::Closure(_) | Expr::Async(_) => {}
            _ => visit::visit_expr(self, expr),
        }
    }

    fn visit_item(&mut self, _: &Item) {}
}

fn refuse_early_exit(body: &Expr) -> Result<()> {
    let mut found: EarlyExit = EarlyExit(None);
    found.visit_expr(body);
    found.0.map_or(Ok(()), |(exit, span)| {
        let advice: &str = "use `if` or `match`, or call a const fn";
        Err(Error::new(span, format!("`{exit}` would leave the code around `table!`: {advice}")))
    })
}

/// The first entry fills the whole map, since `T` has no other value to start from. The loop makes
/// as few calls as it can: they are what const evaluation pays for.
fn emit(keys: &Keys, closure: &ExprClosure) -> TokenStream {
    let Keys { setup, len, key, start } = keys;
    let [map, unset, index, value, slot, rest, table]: [Ident; 7] =
        ["map", "unset", "index", "value", "slot", "rest", "table"].map(private_name);
    // Inside a labeled block, a stray `break` or `continue` is an error.
    let label: Lifetime = Lifetime::new("'__hex_entry", Span::mixed_site());
    let tile: &syn::Pat = &closure.inputs[0];
    // The caller's own braces, inside ours, would be warned of as unnecessary.
    let body: TokenStream = match &*closure.body {
        Expr::Block(ExprBlock { attrs, label: None, block }) if attrs.is_empty() => {
            block.stmts.iter().map(ToTokens::to_token_stream).collect()
        }
        other => other.to_token_stream(),
    };
    let value_type: Option<TokenStream> = match &closure.output {
        ReturnType::Type(_, value_type) => Some(quote!(: #value_type)),
        ReturnType::Default => None,
    };
    quote!(({
        #setup
        let mut #map = ::core::option::Option::None;
        let mut #unset: &mut [_] = &mut [];
        let mut #index = 0;
        #[allow(long_running_const_eval)]
        let #table = loop {
            while #index < #len {
                let #value #value_type = #label: {
                    let #tile = #key;
                    #body
                };
                if let [#slot, #rest @ ..] = #unset {
                    *#slot = #value;
                    #unset = #rest;
                } else {
                    #unset = #start;
                }
                #index += 1;
            }
            // No board or list is empty, so this always breaks, and unlike `unwrap` it links no panic.
            if let ::core::option::Option::Some(#table) = #map {
                break #table;
            }
            #unset = &mut [];
        };
        #table
    }))
}
