//! Numeric arguments: literals, which a macro can check, and const expressions, which it cannot.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, quote};
use syn::spanned::Spanned;
use syn::{Error, Expr, ExprLit, ExprUnary, Lit, LitInt, Result, UnOp};

use crate::input::{error_on, unwrapped};
use crate::output::{Core, private_name};

pub const INTEGER_SUFFIXES: [&str; 13] =
    ["", "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize"];

pub struct Number<'a> {
    pub expr: &'a Expr,
    /// `None` for a const expression.
    pub value: Option<i128>,
    pub suffix: &'a str,
}

impl<'a> Number<'a> {
    /// `what` names the argument in errors.
    pub fn parse(expr: &'a Expr, what: &str) -> Result<Self> {
        let (negative, magnitude): (bool, &Expr) = match unwrapped(expr) {
            Expr::Unary(ExprUnary { op: UnOp::Neg(_), expr, .. }) => (true, unwrapped(expr)),
            other => (false, other),
        };
        let Expr::Lit(ExprLit { lit, .. }) = magnitude else {
            return Ok(Self { expr, value: None, suffix: "" });
        };
        let text: String = format!("{}{}", if negative { "-" } else { "" }, lit.to_token_stream());
        let integer: &LitInt = match lit {
            Lit::Int(integer) if INTEGER_SUFFIXES.contains(&integer.suffix()) => integer,
            _ => {
                return Err(error_on(
                    expr,
                    format!("{what} must be a whole number, but it is {text}"),
                ));
            }
        };
        let value: i128 = integer
            .base10_parse()
            .map_err(|_| error_on(expr, format!("{what} is {text}, which is far too large")))?;
        Ok(Self {
            expr,
            value: Some(if negative { -value } else { value }),
            suffix: integer.suffix(),
        })
    }

    pub fn error(&self, message: impl std::fmt::Display) -> Error {
        error_on(self.expr, message)
    }

    /// A const expression of type `i128` with exactly this value.
    pub fn emit(&self, core: &Core) -> TokenStream {
        if let Some(value) = self.value {
            return Literal::i128_unsuffixed(value).into_token_stream();
        }
        let (value, signed): (Ident, Ident) = (private_name("value"), private_name("signed"));
        let expr: &Expr = unwrapped(self.expr);
        let widen: TokenStream = core.call(
            &quote!(widen),
            quote!(#value as ::core::primitive::i128, #signed),
            expr.span(),
        );
        let integer: TokenStream = core.check_type("integer", expr);
        quote!(match #integer { (#value, #signed) => #widen })
    }
}
