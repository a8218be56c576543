//! `hex!` and `vector!`, and the coordinates that `tile!` takes.

use std::ops::RangeInclusive;

use proc_macro2::{Literal, Span, TokenStream};
use quote::quote;
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::{Error, Expr, Result};

use crate::input::{arguments, bare_name, error_on, unwrapped};
use crate::number::Number;
use crate::output::Core;
use crate::variables;

const AXES: [&str; 3] = ["q", "r", "s"];
const I16: RangeInclusive<i128> = -32768..=32767;
const S_RANGE: RangeInclusive<i128> = -65534..=65536;

pub fn expand_hex(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let arguments: Vec<Expr> = arguments(input)?;
    Ok(Coordinates::parse(&arguments, "hex!(")?.emit(core, &quote!(Hex), "HEX", "ConstHex"))
}

pub fn expand_vector(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let arguments: Vec<Expr> = arguments(input)?;
    Ok(Coordinates::parse(&arguments, "vector!(")?.emit(
        core,
        &quote!(HexVector),
        "VECTOR",
        "ConstVector",
    ))
}

/// Two or three of q, r and s, checked as far as they are literals.
pub struct Coordinates<'a> {
    arguments: &'a [Expr],
    axes: [Option<Number<'a>>; 3],
    /// q and r, when every value is a literal.
    pub literal: Option<(i128, i128)>,
    pub span: Span,
}

impl<'a> Coordinates<'a> {
    /// `opening` is how the call starts, for examples in errors.
    pub fn parse(arguments: &'a [Expr], opening: &str) -> Result<Self> {
        let usage: String = format!("write `{opening}q, r)` or `{opening}q, r, s)`");
        if let Some(extra) = arguments.get(3) {
            let count: usize = arguments.len();
            return Err(error_on(
                extra,
                format!("expected 2 or 3 coordinates, found {count}: {usage}"),
            ));
        }
        let mut axes: [Option<Number<'a>>; 3] = [None, None, None];
        for (position, argument) in arguments.iter().enumerate() {
            let (axis, value): (usize, &Expr) = match (name(&arguments[0]), name(argument)) {
                (None, None) => (position, argument),
                (Some(_), Some((name, value))) => (free_axis(name, &axes)?, value),
                _ => {
                    let message: String = format!(
                        "name every coordinate or none: `{opening}q = 2, r = -1)` or `{opening}2, -1)`"
                    );
                    return Err(error_on(argument, message));
                }
            };
            axes[axis] = Some(coordinate(value, axis)?);
        }
        match arguments {
            [] => {
                Err(Error::new(Span::call_site(), format!("the coordinates are missing: {usage}")))
            }
            [only] => Err(error_on(only, format!("expected 2 or 3 coordinates, found 1: {usage}"))),
            [.., last] => {
                let first_constant = axes.iter().flatten().find(|number| number.value.is_none());
                let span: Span = first_constant.map_or(&arguments[0], |number| number.expr).span();
                Ok(Self { literal: solve(&axes, last)?, arguments, axes, span })
            }
        }
    }

    /// A const expression of type `Hex`, which checks what the macro could not.
    /// `refusal` names the error for a variable.
    pub fn emit_checked(&self, core: &Core, refusal: &str) -> TokenStream {
        let axes = self.axes.iter().map(|axis: &Option<Number<'_>>| {
            axis.as_ref().map_or(quote!(::core::option::Option::None), |number: &Number<'_>| {
                let value: TokenStream = number.emit(core);
                quote!(::core::option::Option::Some(#value))
            })
        });
        let hex = core.call(&quote!(coordinates), quote!(#(#axes),*), self.span);
        variables::refused(core, refusal, self.axes.iter().flatten().map(|number| number.expr), hex)
    }

    fn emit(
        &self,
        core: &Core,
        type_name: &TokenStream,
        constant: &str,
        refusal: &str,
    ) -> TokenStream {
        if let Some((q, r)) = self.literal {
            let (q, r) = (Literal::i128_unsuffixed(q), Literal::i128_unsuffixed(r));
            // Not a const, which as a pattern would not match through a reference.
            return quote!(#core::#type_name { q: #q, r: #r });
        }
        let hex: TokenStream = self.emit_checked(core, refusal);
        let packed = quote!(__private::Packed<{ #core::__private::pack(#hex) }>);
        core.constant(&packed, constant, self.arguments)
    }
}

/// The two sides of `q = 2`.
pub fn name(argument: &Expr) -> Option<(&Expr, &Expr)> {
    match unwrapped(argument) {
        Expr::Assign(assignment) => Some((&assignment.left, &assignment.right)),
        _ => None,
    }
}

fn free_axis(name: &Expr, axes: &[Option<Number<'_>>; 3]) -> Result<usize> {
    let Some(axis) = AXES.iter().position(|axis| bare_name(name).is_some_and(|name| name == axis))
    else {
        let message: String = format!("`{}` is no axis: the axes are q, r and s", quote!(#name));
        return Err(error_on(name, message));
    };
    if axes[axis].is_some() {
        let free: Vec<&str> = (0..3).filter(|&i| axes[i].is_none()).map(|i| AXES[i]).collect();
        let message: String =
            format!("{} is given twice: name {} here", AXES[axis], free.join(" or "));
        return Err(error_on(name, message));
    }
    Ok(axis)
}

fn coordinate(expr: &Expr, axis: usize) -> Result<Number<'_>> {
    let name: &str = AXES[axis];
    if matches!(unwrapped(expr), Expr::Infer(_)) {
        return Err(error_on(
            expr,
            format!(
                "{name} needs a value: to match any, write a pattern such as `Hex {{ q: 0, .. }}`"
            ),
        ));
    }
    let number: Number<'_> = Number::parse(expr, name)?;
    let Some(value) = number.value else { return Ok(number) };
    let (kind, range) = if name == "s" { ("i32", S_RANGE) } else { ("i16", I16) };
    if !["", "i16", kind].contains(&number.suffix) {
        let suffix: &str = number.suffix;
        return Err(number.error(format!("{name} is an `{kind}`, not a `{suffix}`: write {value}")));
    }
    if !range.contains(&value) {
        return Err(number.error(format!("{name} is {value}, outside the range {range:?}")));
    }
    Ok(number)
}

/// Works out q and r, if every given value is a literal.
fn solve(axes: &[Option<Number<'_>>; 3], last: &Expr) -> Result<Option<(i128, i128)>> {
    if axes.iter().flatten().any(|number| number.value.is_none()) {
        return Ok(None);
    }
    let sum: i128 = axes.iter().flatten().filter_map(|number| number.value).sum();
    let [q, r, _] =
        [0, 1, 2].map(|i: usize| axes[i].as_ref().and_then(|n| n.value).unwrap_or(-sum));
    match axes {
        [Some(_), Some(_), Some(s)] if sum != 0 => Err(s.error(format!(
            "the sum is {sum}, but q + r + s must be 0: with q = {q} and r = {r}, s should be {}",
            -q - r
        ))),
        _ if !I16.contains(&q) || !I16.contains(&r) => {
            let name: &str = if axes[0].is_none() { "q" } else { "r" };
            let message: String = format!("that makes {name} {}, outside the range {I16:?}", -sum);
            Err(error_on(last, message))
        }
        _ => Ok(Some((q, r))),
    }
}
