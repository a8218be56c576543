//! `route!`.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::{BinOp, Error, Expr, ExprBinary, Result, Token};

use crate::compass::{Compass, FLAT, POINTY};
use crate::input::{arguments, error_on, expression, keyword, unwrapped};
use crate::number::Number;
use crate::output::Core;
use crate::variables;

const MAX_STEPS: i128 = 65_535;

/// `NE * 2`, or `NE` alone.
struct Leg<'a> {
    direction: TokenStream,
    count: Option<Number<'a>>,
}

impl Leg<'_> {
    fn literal_count(&self) -> Option<i128> {
        self.count.as_ref().map_or(Some(1), |count: &Number<'_>| count.value)
    }
}

pub fn expand(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let compass = if keyword(input, "flat")? { &FLAT } else { &POINTY };
    refuse_later_flat(&input.fork())?;
    let arguments: Vec<Expr> = arguments(input)?;
    let mut legs: Vec<Leg<'_>> = Vec::new();
    let mut total: i128 = 0;
    for argument in &arguments {
        let leg: Leg<'_> = leg(core, compass, argument)?;
        total = total.saturating_add(leg.literal_count().unwrap_or(0));
        if total > MAX_STEPS {
            let message: String = format!("that makes {total} steps: the limit is 65,535");
            return Err(error_on(leg.count.as_ref().map_or(argument, |count| count.expr), message));
        }
        legs.push(leg);
    }
    Ok(match legs.iter().find(|leg| leg.literal_count().is_none()) {
        None if total > 0 => {
            let steps = legs.iter().flat_map(|leg: &Leg<'_>| {
                std::iter::repeat_n(&leg.direction, leg.literal_count().unwrap_or(0) as usize)
            });
            // With the caller's span, the compiler warns of an unreachable pattern.
            quote_spanned!(arguments[0].span()=> [#(#steps),*])
        }
        None => quote!(#core::__private::EMPTY_ROUTE),
        Some(leg) => {
            let blame: Span =
                leg.count.as_ref().map_or(Span::call_site(), |count| count.expr.span());
            counted_by_consts(core, &legs, blame)
        }
    })
}

fn refuse_later_flat(ahead: ParseStream<'_>) -> Result<()> {
    while expression(ahead).is_ok() && ahead.parse::<Token![,]>().is_ok() {
        let next = ahead.span();
        if keyword(ahead, "flat")? {
            let usage =
                "write `flat` once, at the start, for the whole route: `route!(flat N, SE)`";
            return Err(Error::new(next, usage));
        }
    }
    Ok(())
}

/// The direction that `expr` names, as a path that is also a pattern.
fn named(core: &Core, compass: &Compass, expr: &Expr) -> Result<TokenStream> {
    let name = Ident::new(POINTY.names[compass.index(expr)?], Span::call_site());
    Ok(quote!(#core::HexDirection::#name))
}

fn leg<'a>(core: &Core, compass: &Compass, argument: &'a Expr) -> Result<Leg<'a>> {
    let Expr::Binary(ExprBinary { left, op, right, .. }) = unwrapped(argument) else {
        return Ok(Leg { direction: named(core, compass, argument)?, count: None });
    };
    if !matches!(op, BinOp::Mul(_)) || matches!(unwrapped(left), Expr::Binary(_) | Expr::Lit(_)) {
        let usage: &str = "write a direction, then one count: `NE * 2` or `NE * (STEPS + 1)`";
        return Err(error_on(argument, usage));
    }
    let direction: TokenStream = named(core, compass, left)?;
    let count: Number<'a> = Number::parse(right, "a count")?;
    match count.value {
        Some(value @ ..0) => Err(count.error(format!(
            "the count is {value}, but must be 0 or more: to go back, name the opposite direction"
        ))),
        _ => Ok(Leg { direction, count: Some(count) }),
    }
}

fn counted_by_consts(core: &Core, legs: &[Leg<'_>], blame: Span) -> TokenStream {
    let counts = || legs.iter().filter_map(|leg| Some(leg.count.as_ref()?.expr));
    let legs = legs.iter().map(|Leg { direction, count }: &Leg<'_>| {
        let count: TokenStream = count.as_ref().map_or(quote!(1), |count| count.emit(core));
        quote!((#direction, #count))
    });
    let legs: TokenStream = quote!(&[#(#legs),*]);
    let len: TokenStream = core.call(&quote!(route_len), legs.clone(), blame);
    let len = variables::refused(core, "ConstCount", counts(), len);
    let route = quote!(#core::__private::route::<{ #len }>(#legs));
    let route = variables::refused(core, "ConstCount", counts(), route);
    quote!((const { #route }))
}
