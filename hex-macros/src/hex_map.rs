//! `hex_map!`.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::{Error, Expr, ExprLit, Lit, Result, Token, Type};

use crate::input::{board_type, error_on, exactly, expression, refuse_closure, unwrapped};
use crate::output::Core;
use crate::{grid, picture, sparse};

const USAGE: &str = "write `hex_map!(Arena, \"picture\", { '.' => value, '#' => value })`";

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let board: Type = board_type(input, USAGE)?;
    if input.is_empty() {
        return Err(Error::new(Span::call_site(), format!("the picture is missing: {USAGE}")));
    }
    if grid::is_next(input) {
        return grid::expand(core, &board, input);
    }
    if sparse::is_next(input) {
        return sparse::expand(core, &board, input);
    }
    let text: Expr = expression(input)?;
    refuse_closure(&text, "write `table!(Arena, |tile| value)`, or call `HexMap::from_fn`")?;
    if matches!(unwrapped(&text), Expr::Array(_)) {
        return Err(error_on(&text, "an array needs no macro: write `HexMap::from_array([..])`"));
    }
    if input.parse::<Option<Token![,]>>()?.is_none() || input.is_empty() || input.peek(Lit) {
        return Err(Error::new(
            input.span(),
            format!("expected a legend after the picture: {USAGE}"),
        ));
    }
    let kind: TokenStream = quote!(#core::HexMap<#board, ::core::primitive::usize>);
    if !input.peek(syn::token::Brace) {
        let [legend] = exactly(input, USAGE)?;
        refuse_closure(&legend, USAGE)?;
        return with_named_legend(core, &kind, &text, &legend);
    }
    let (symbols, values) = legend(input)?;
    input.parse::<Option<Token![,]>>()?;
    if !input.is_empty() {
        return Err(input.error(format!("one argument too many: {USAGE}")));
    }
    let numbers = 0..symbols.len();
    let entries: TokenStream =
        picture::parsed(core, &kind, &text, &quote!(&[#((#symbols, #numbers)),*]))?;
    Ok(quote!((const { #core::__private::paint(&#entries, &[#(#values),*]) })))
}

/// `legend` is a const array or slice of symbols with their values.
fn with_named_legend(
    core: &Core,
    kind: &TokenStream,
    text: &Expr,
    legend: &Expr,
) -> Result<TokenStream> {
    let legend = match unwrapped(legend) {
        Expr::Reference(borrowed) => &borrowed.expr,
        owned => owned,
    };
    // Its uses are alike, so that the compiler reports a wrong type once.
    let pairs = core.call(&quote!(legend), quote_spanned!(legend.span()=> &#legend), legend.span());
    let len = quote!({ #pairs.len() });
    let numbered = quote!(&#core::__private::legend_numbers::<_, #len>(#pairs));
    let entries = picture::parsed(core, kind, text, &numbered)?;
    let values = quote!(&#core::__private::legend_values::<_, #len>(#pairs));
    Ok(quote!((const { #core::__private::paint(&#entries, #values) })))
}

fn legend(input: ParseStream<'_>) -> Result<(Vec<Expr>, Vec<Expr>)> {
    let entries;
    let braces: syn::token::Brace = syn::braced!(entries in input);
    let (mut symbols, mut values): (Vec<Expr>, Vec<Expr>) = (Vec::new(), Vec::new());
    let mut listed: Vec<char> = Vec::new();
    while !entries.is_empty() {
        let symbol: Expr = expression(&entries)?;
        check_symbol(&symbol, &mut listed)?;
        entries.parse::<Token![=>]>().map_err(|error: Error| {
            Error::new(
                error.span(),
                "expected `=>` and the symbol's value, as in `'#' => Ground::Wall`",
            )
        })?;
        symbols.push(symbol);
        values.push(expression(&entries)?);
        if !entries.is_empty() {
            entries.parse::<Token![,]>()?;
        }
    }
    if symbols.is_empty() {
        return Err(Error::new(braces.span.join(), format!("the legend lists no symbol: {USAGE}")));
    }
    Ok((symbols, values))
}

/// Consts are left to the parser, which makes the same checks.
fn check_symbol(expr: &Expr, listed: &mut Vec<char>) -> Result<()> {
    let symbol: char = match unwrapped(expr) {
        Expr::Lit(ExprLit { lit: Lit::Char(symbol), .. }) => symbol.value(),
        Expr::Lit(_) => {
            return Err(error_on(expr, "a symbol is one `char`, in single quotes: '#'"));
        }
        Expr::Binary(_) | Expr::Range(_) | Expr::Infer(_) => {
            return Err(error_on(
                expr,
                "give each symbol an entry of its own: `'a' => 1, 'b' => 1`",
            ));
        }
        _ => return Ok(()),
    };
    if matches!(symbol, ' ' | '\t' | '\r' | '\n' | '\u{feff}') {
        let message: String =
            format!("{symbol:?} cannot be a symbol: white space means nothing in a picture");
        return Err(error_on(expr, message));
    }
    if listed.contains(&symbol) {
        return Err(error_on(expr, format!("the legend lists {symbol:?} twice: remove one entry")));
    }
    listed.push(symbol);
    Ok(())
}
