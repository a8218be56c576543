//! What the macros share in reading their input.

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::parse::{ParseStream, Parser};
use syn::spanned::Spanned;
use syn::{Error, Expr, Result, Token, Type};

/// The path to `hex-core`, as the caller sees it.
pub struct Core(TokenStream);

impl ToTokens for Core {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.0.to_tokens(tokens);
    }
}

impl Core {
    /// A call of a hidden const fn. If it panics, the compiler points at `blame`.
    pub fn call(&self, path: &TokenStream, arguments: TokenStream, blame: Span) -> TokenStream {
        let span: Span = Span::call_site().located_at(blame);
        let mut arguments: Group = Group::new(Delimiter::Parenthesis, arguments);
        arguments.set_span(span);
        let root = self.0.clone().into_iter().map(|mut token: TokenTree| {
            token.set_span(token.span().located_at(blame));
            token
        });
        quote!(#(#root)*::__private::#path #arguments)
    }

    /// Passes `expr` to a hidden fn that checks its type. The compiler reports a failed bound on
    /// both the call and its argument, unless the two have one span.
    pub fn check_type(&self, function: &str, expr: &Expr) -> TokenStream {
        let expr: &Expr = unwrapped(expr);
        let span: Span = Span::call_site().located_at(expr.span());
        let [check, value]: [Ident; 2] =
            ["__hex_check", "__hex_value"].map(|name| Ident::new(name, span));
        let function: Ident = Ident::new(function, span);
        let call: TokenStream = quote_spanned!(span=> #check(#value));
        quote!(({
            use #self::__private::#function as #check;
            let #value = #expr;
            #call
        }))
    }
}

/// Runs one macro. The wrappers in `hex-core` put `@[$crate]` before the caller's tokens.
pub fn expand(
    input: TokenStream,
    expander: fn(&Core, ParseStream<'_>) -> Result<TokenStream>,
) -> TokenStream {
    let mut tokens: Vec<TokenTree> = input.into_iter().collect();
    let mut core: Core = Core(quote!(::hex_core));
    if let [TokenTree::Punct(at), TokenTree::Group(path), ..] = tokens.as_slice() {
        if at.as_char() == '@' {
            core = Core(path.stream());
            tokens.drain(..2);
        }
    }
    (|input: ParseStream<'_>| expander(&core, input))
        .parse2(keep_precedence(tokens.into_iter().collect()))
        .unwrap_or_else(Error::into_compile_error)
}

/// Parenthesizes forwarded expressions: the compiler ignores their invisible brackets in our
/// output, which would turn `$sum * 2` into `3 + 4 * 2`.
fn keep_precedence(tokens: TokenStream) -> TokenStream {
    let rewrite = |token: TokenTree| -> TokenTree {
        let TokenTree::Group(group) = token else { return token };
        let inner: TokenStream = keep_precedence(group.stream());
        if group.delimiter() == Delimiter::None && binds_loosely(inner.clone()) {
            return Group::new(Delimiter::Parenthesis, inner).into();
        }
        let mut rebuilt: Group = Group::new(group.delimiter(), inner);
        rebuilt.set_span(group.span());
        rebuilt.into()
    };
    tokens.into_iter().map(rewrite).collect()
}

fn binds_loosely(tokens: TokenStream) -> bool {
    use Expr::{Binary, Cast, Closure, If, Match, Range, Reference, Unary};
    matches!(
        syn::parse2(tokens),
        Ok(Binary(_)
            | Cast(_)
            | Closure(_)
            | If(_)
            | Match(_)
            | Range(_)
            | Reference(_)
            | Unary(_))
    )
}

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

/// The rest of the input, as expressions between commas.
pub fn arguments(input: ParseStream<'_>) -> Result<Vec<Expr>> {
    let mut arguments: Vec<Expr> = Vec::new();
    while !input.is_empty() {
        arguments.push(input.parse()?);
        if !input.is_empty() && input.parse::<Option<Token![,]>>()?.is_none() {
            return Err(input.error("expected a comma before this"));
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

/// A name for the expansion's own use. Hygiene does not cover consts, so it is also unlikely.
pub fn private_name(name: &str) -> Ident {
    Ident::new(&format!("__hex_{name}"), Span::mixed_site())
}
