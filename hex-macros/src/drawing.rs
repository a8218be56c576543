//! A drawing and its `origin`, as macro arguments.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::spanned::Spanned;
use syn::{Error, Expr, ExprAssign, ExprLit, Lit, Result};

use crate::input::{bare_name, error_on, unwrapped};
use crate::output::Core;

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
    check_literal(text)?;
    let len = core.call(&quote!(Drawing::len), quote!(__HEX_DRAWING), text.span());
    let items = quote! {
        const __HEX_DRAWING: #core::__private::Drawing<'static> =
            #core::__private::Drawing { text: #text, flat: #is_flat, origin: #origin };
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

/// Refuses a literal whose value is not what is seen in the source.
fn check_literal(text: &Expr) -> Result<()> {
    let literal = match text {
        Expr::Lit(ExprLit { lit: Lit::Str(literal), .. }) => literal.token().to_string(),
        Expr::Lit(_) => {
            return Err(error_on(
                text,
                "expected a drawing: a string literal, or `include_str!(..)`",
            ));
        }
        _ => return Ok(()),
    };
    let source = literal.replace("\\\\", "").replace('\r', "");
    if literal.starts_with('"') && (source.contains("\\\n ") || source.contains("\\\n\t")) {
        let message = "a backslash at the end of a line drops the next line's indentation, and in a \
                       drawing columns count: remove the backslash";
        return Err(error_on(text, message));
    }
    Ok(())
}
