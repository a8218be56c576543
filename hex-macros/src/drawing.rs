//! A drawing and its `origin`, as macro arguments.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::spanned::Spanned;
use syn::{Error, Expr, ExprAssign, ExprLit, Lit, LitStr, Result};

use crate::input::{bare_name, error_on, refuse_closure, unwrapped};
use crate::output::Core;
use crate::variables;

/// A const expression of type `[Hex; N]`, and the tokens to blame for it.
pub fn hexes(
    core: &Core,
    arguments: &[Expr],
    is_flat: bool,
    call: Span,
    usage: &str,
) -> Result<(TokenStream, Span)> {
    let (items, blame) = items(core, arguments, is_flat, call, usage)?;
    Ok((quote!({ #items __HEX_DRAWING.hexes::<__HEX_LEN>() }), blame))
}

/// The consts `__HEX_DRAWING` and `__HEX_LEN`, and the tokens to blame for them.
pub fn items(
    core: &Core,
    arguments: &[Expr],
    is_flat: bool,
    call: Span,
    usage: &str,
) -> Result<(TokenStream, Span)> {
    let (text, origin) = match arguments {
        [] => return Err(Error::new(call, format!("the drawing is missing: {usage}"))),
        [text] => (text, quote!(::core::option::Option::None)),
        [text, origin] => {
            let symbol = origin_symbol(origin, usage)?;
            (text, quote!(::core::option::Option::Some(#symbol)))
        }
        [_, _, extra, ..] => {
            return Err(error_on(extra, format!("one argument too many: {usage}")));
        }
    };
    let text = unwrapped(text);
    let source = as_drawn(core, text)?;
    let len = core.call(&quote!(Drawing::len), quote!(__HEX_DRAWING), text.span());
    let items = quote! {
        const __HEX_DRAWING: #core::__private::Drawing<'static> =
            #core::__private::Drawing { text: #source, flat: #is_flat, origin: #origin };
        const __HEX_LEN: ::core::primitive::usize = #len;
    };
    Ok((items, text.span()))
}

fn origin_symbol<'a>(argument: &'a Expr, usage: &str) -> Result<&'a Expr> {
    match unwrapped(argument) {
        Expr::Assign(ExprAssign { left, right, .. })
            if bare_name(left).is_some_and(|name| name == "origin") =>
        {
            match unwrapped(right) {
                Expr::Lit(ExprLit { lit, .. }) if !matches!(lit, Lit::Char(_)) => {
                    Err(error_on(right, "the origin is one `char`, in single quotes: '@'"))
                }
                symbol => Ok(symbol),
            }
        }
        _ => Err(error_on(argument, format!("expected `origin =` and a symbol: {usage}"))),
    }
}

/// A const expression for the drawing, with the columns that its author saw.
fn as_drawn(core: &Core, text: &Expr) -> Result<TokenStream> {
    match text {
        Expr::Lit(ExprLit { lit: Lit::Str(literal), .. }) => with_indentation(literal),
        Expr::Lit(_) => {
            Err(error_on(text, "expected a drawing: a string literal, or `include_str!(..)`"))
        }
        Expr::Macro(call)
            if call.mac.path.segments.last().is_some_and(|name| name.ident == "include_str") =>
        {
            Ok(quote!(#text))
        }
        _ => {
            refuse_closure(text, "a drawing is a string literal, or `include_str!(..)`")?;
            let named = core.call(&quote!(named_drawing), quote!(#text), text.span());
            Ok(variables::refused(core, "ConstDrawing", [text], named))
        }
    }
}

/// Rust drops the white space after a backslash that ends a line. This puts it back if each row
/// has a line of the source to itself, since only then do the source's columns show the drawing.
fn with_indentation(literal: &LitStr) -> Result<TokenStream> {
    // With `\\` spelled another way, every backslash that is left starts an escape.
    let source = literal.token().to_string().replace(r"\\", r"\x5c").replace('\r', "");
    let Some(body) = source.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else {
        return Ok(quote!(#literal));
    };
    let body = body.trim_end().trim_end_matches('\\').trim_end_matches(r"\n");
    if !body.split("\\\n").skip(1).any(|line| line.starts_with([' ', '\t', '\n'])) {
        return Ok(quote!(#literal));
    }
    let lines = body.replace("\\n\\\n", "\n");
    let rows = lines.strip_prefix('\\').filter(|rows| rows.starts_with('\n')).unwrap_or(&lines);
    if !rows.starts_with('\n') || rows.contains("\\\n") || rows.contains(r"\n") {
        let message = "a backslash at the end of a line drops the next line's indentation, and in a \
                       drawing columns count: start each row, the first too, on a line of its own";
        return Err(Error::new(literal.span(), message));
    }
    let mut restored: LitStr = syn::parse_str(&format!("\"{rows}\""))?;
    restored.set_span(literal.span());
    Ok(quote!(#restored))
}
