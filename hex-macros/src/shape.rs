//! What follows the `=` in `board!`.

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::{Error, Expr, Result, Token};

use crate::drawing;
use crate::input::{arguments, bare_name, error_on, keyword, refuse_closure};
use crate::number::Number;
use crate::output::Core;

const ALL_SHAPES: &str = "the shapes are hexagon(radius), rhombus(width, height), \
    rectangle(width, height), triangle(side), drawn(drawing) and `from walk`, and `flat` may come first";
const SIZED_SHAPES: [(&str, &[&str]); 4] = [
    ("hexagon", &["radius"]),
    ("rhombus", &["width", "height"]),
    ("rectangle", &["width", "height"]),
    ("triangle", &["side"]),
];

/// A const expression of type `Shape`.
pub fn parse(core: &Core, input: ParseStream<'_>) -> Result<TokenStream> {
    let is_flat = keyword(input, "flat")?;
    // A forwarded `hexagon(8)` arrives in invisible brackets, which `Ident` looks through.
    let kind: Ident = input
        .parse()
        .map_err(|error| Error::new(error.span(), format!("expected a shape: {ALL_SHAPES}")))?;
    if kind == "from" {
        if input.is_empty() {
            let usage = "write `from` and a walk or an array, as in `from Hex::ORIGIN.ring(3)`";
            return Err(Error::new(kind.span(), format!("the tiles are missing: {usage}")));
        }
        let walk: Expr = input.parse()?;
        refuse_closure(&walk, "`from` takes a walk or an array, as in `from Hex::ORIGIN.ring(3)`")?;
        let walker = core.check_type("walk", &walk);
        let len = core.call(&quote!(board_len), quote!(#walker.count()), walk.span());
        return Ok(listed(core, &quote!(&#walker.into_array::<{ #len }>()), is_flat, walk.span()));
    }
    let mut given = Vec::new();
    if input.peek(syn::token::Paren) {
        let inside;
        syn::parenthesized!(inside in input);
        given = arguments(&inside)?;
    }
    refuse_late_flat(&kind, &given, input)?;
    if kind == "drawn" {
        let usage = "write `drawn(\"drawing\")` or `drawn(\"drawing\", origin = '@')`";
        let (hexes, blame) = drawing::hexes(core, &given, is_flat, kind.span(), usage)?;
        return Ok(listed(core, &quote!(&#hexes), is_flat, blame));
    }
    sized(core, &kind, given, is_flat)
}

/// Refuses `flat` after a shape's own arguments, where it cannot be the name of a size.
fn refuse_late_flat(kind: &Ident, given: &[Expr], rest: ParseStream<'_>) -> Result<()> {
    let parameters: &[&str] = match SIZED_SHAPES.iter().find(|(name, _)| kind == name) {
        Some((_, parameters)) => parameters,
        None if kind == "drawn" => &["drawing"],
        None => return Ok(()),
    };
    let inside = given.iter().skip(parameters.len()).filter_map(bare_name).cloned();
    let ahead = rest.fork();
    ahead.parse::<Option<Token![,]>>()?;
    let Some(late) = inside.chain(ahead.parse().ok()).find(|word| word == "flat") else {
        return Ok(());
    };
    let usage = format!("write `flat {kind}({})`", parameters.join(", "));
    Err(Error::new(late.span(), format!("`flat` goes before the shape: {usage}")))
}

/// The shape of any tiles, from a const expression of type `&[Hex]`.
pub fn listed(core: &Core, hexes: &TokenStream, is_flat: bool, blame: Span) -> TokenStream {
    let around = core.call(&quote!(Shape::around), quote!(__HEX_TILES, #is_flat), blame);
    let shape = core.call(&quote!(Shape::listed), quote!(__HEX_AROUND, &__HEX_MASK), blame);
    quote!({
        const __HEX_TILES: &[#core::Hex] = #hexes;
        const __HEX_AROUND: #core::__private::Shape = #around;
        const __HEX_MASK: [::core::primitive::usize; __HEX_AROUND.words()] = __HEX_AROUND.mask(__HEX_TILES);
        #shape
    })
}

fn sized(core: &Core, kind: &Ident, mut given: Vec<Expr>, is_flat: bool) -> Result<TokenStream> {
    let Some((_, parameters)) = SIZED_SHAPES.iter().find(|(name, _)| kind == name) else {
        return Err(Error::new(kind.span(), format!("`{kind}` is no shape: {ALL_SHAPES}")));
    };
    let usage = format!("write `{kind}({})`", parameters.join(", "));
    if let Some(missing) = parameters.get(given.len()) {
        return Err(Error::new(kind.span(), format!("the {missing} is missing: {usage}")));
    }
    let stagger = (kind == "rectangle" && given.len() > 2).then(|| given.remove(2));
    if let Some(extra) = given.get(parameters.len()) {
        return Err(error_on(extra, format!("one size too many: {usage}")));
    }
    let mut values: Vec<TokenStream> = std::iter::zip(&given, *parameters)
        .map(|(size, parameter)| Ok(checked_size(size, parameter)?.emit(core)))
        .collect::<Result<_>>()?;
    if kind == "rectangle" {
        let offset = offset(stagger.as_ref(), is_flat)?;
        values.push(quote!(#core::Offset::#offset));
    }
    let shape = core.call(&quote!(Shape::#kind), quote!(#(#values),*), kind.span());
    Ok(if is_flat { quote!(#shape.flat()) } else { shape })
}

/// The variant of `Offset` that a rectangle's third argument names.
fn offset(stagger: Option<&Expr>, is_flat: bool) -> Result<Ident> {
    let parity = match stagger.map(|word| (word, bare_name(word))) {
        None => "Odd",
        Some((_, Some(name))) if name == "odd" => "Odd",
        Some((_, Some(name))) if name == "even" => "Even",
        Some((word, _)) => {
            let which = if is_flat { "columns sit lower" } else { "rows sit to the right" };
            return Err(error_on(word, format!("expected `odd` or `even`, to say which {which}")));
        }
    };
    Ok(Ident::new(&format!("{parity}{}", if is_flat { 'Q' } else { 'R' }), Span::call_site()))
}

fn checked_size<'a>(size: &'a Expr, parameter: &str) -> Result<Number<'a>> {
    let number = Number::parse(size, &format!("the {parameter}"))?;
    let least = i128::from(parameter != "radius");
    match number.value {
        Some(value) if value < least => Err(number.error(format!(
            "a {parameter} of {value} leaves no tiles: a board has from 1 to 65,535, \
             so the {parameter} must be at least {least}"
        ))),
        _ => Ok(number),
    }
}
