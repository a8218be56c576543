//! What the macros share in reading their input.

use proc_macro2::{Ident, Span, TokenTree};
use syn::parse::ParseStream;
use syn::parse::discouraged::Speculative;
use syn::{Error, Expr, Result, Token, Type};

/// The expression inside any brackets, visible or not.
pub fn unwrapped(expr: &Expr) -> &Expr {
    match expr {
        Expr::Group(group) => unwrapped(&group.expr),
        Expr::Paren(paren) => unwrapped(&paren.expr),
        _ => expr,
    }
}

/// The identifier that `expr` consists of, unless the caller put it in parentheses.
pub fn bare_name(expr: &Expr) -> Option<&Ident> {
    match expr {
        Expr::Group(group) => bare_name(&group.expr),
        Expr::Path(path) if path.qself.is_none() => path.path.get_ident(),
        _ => None,
    }
}

/// An error on the tokens that the caller wrote for `expr`.
pub fn error_on(expr: &Expr, message: impl std::fmt::Display) -> Error {
    Error::new_spanned(unwrapped(expr), message)
}

/// Only `table!` takes a closure. Elsewhere the compiler would ask for its types, and then refuse it.
pub fn refuse_closure(expr: &Expr, advice: &str) -> Result<()> {
    match unwrapped(expr) {
        Expr::Closure(_) => Err(error_on(expr, format!("a closure cannot go here: {advice}"))),
        _ => Ok(()),
    }
}

/// One expression. If it does not parse, its tokens go on as they are: the compiler then reports
/// the mistake, and an editor can complete code that is still being typed.
pub fn expression(input: ParseStream<'_>) -> Result<Expr> {
    let ahead = input.fork();
    let error = match ahead.parse() {
        Ok(expr) => {
            input.advance_to(&ahead);
            return Ok(expr);
        }
        Err(error) => error,
    };
    let mut tokens = Vec::new();
    while !(input.is_empty() || input.peek(Token![,]) || input.peek(Token![=>])) {
        tokens.push(input.parse::<TokenTree>()?);
    }
    if tokens.is_empty() { Err(error) } else { Ok(Expr::Verbatim(tokens.into_iter().collect())) }
}

/// The rest of the input, as expressions between commas.
pub fn arguments(input: ParseStream<'_>) -> Result<Vec<Expr>> {
    let mut arguments: Vec<Expr> = Vec::new();
    while !input.is_empty() {
        arguments.push(expression(input)?);
        if !input.is_empty() && input.parse::<Option<Token![,]>>()?.is_none() {
            let name: Option<&Ident> = arguments.last().and_then(bare_name);
            let is_axis: bool = ["q", "r", "s", "column", "row"]
                .iter()
                .any(|axis| name.is_some_and(|name| name == axis));
            return Err(input.error(if is_axis && input.peek(Token![:]) {
                "a coordinate's name is followed by `=`, not by `:`"
            } else {
                "expected a comma before this"
            }));
        }
    }
    Ok(arguments)
}

/// The rest of the input, as exactly `N` expressions; `usage` is the error otherwise.
pub fn exactly<const N: usize>(input: ParseStream<'_>, usage: &str) -> Result<[Expr; N]> {
    arguments(input)?.try_into().map_err(|found: Vec<Expr>| match found.get(N) {
        Some(extra) => error_on(extra, format!("one argument too many: {usage}")),
        None => Error::new(Span::call_site(), format!("an argument is missing: {usage}")),
    })
}

/// A leading board type and its comma.
pub fn board_type(input: ParseStream<'_>, usage: &str) -> Result<Type> {
    let start: Span = input.span();
    let missing = || -> Error { Error::new(start, format!("expected a board first: {usage}")) };
    let board: Type = input.parse().map_err(|_| missing())?;
    if !input.is_empty() && input.parse::<Option<Token![,]>>()?.is_none() {
        return Err(missing());
    }
    Ok(board)
}

/// Passes `word` if it is next, and is not the start of a path.
pub fn keyword(input: ParseStream<'_>, word: &str) -> Result<bool> {
    let ahead = input.fork();
    let is_next =
        ahead.parse::<Option<Ident>>()?.is_some_and(|name| name == word) && !ahead.peek(Token![::]);
    if is_next {
        input.advance_to(&ahead);
    }
    Ok(is_next)
}
