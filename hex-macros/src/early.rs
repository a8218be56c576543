//! Shows mistakes to `cargo check`, which evaluates no expression or `const { }` in a function.
//!
//! It does evaluate a named const, but that cannot use a variable or a generic parameter, and any
//! name could be one. So only what is written out in literals is moved into one.

use proc_macro2::{Ident, Literal, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::spanned::Spanned;
use syn::{BinOp, Expr, ExprLit, Lit, Path, Type, UnOp};

use crate::input::unwrapped;
use crate::number::INTEGER_SUFFIXES;
use crate::output::Core;

const WALKS: [(&str, &str); 6] = [
    ("line_to", "Line"),
    ("range", "Range"),
    ("ray", "Ray"),
    ("ring", "Ring"),
    ("spiral", "Spiral"),
    ("wedge", "Wedge"),
];

/// The name of the walk that a method of `Hex` makes.
pub fn walk_type(method: &Ident) -> Option<&'static str> {
    WALKS.iter().find(|(name, _)| method == name).map(|(_, walk)| *walk)
}

/// `walk`, as a named const if it is a method of a literal position with literal arguments.
pub fn walk(core: &Core, walk: Expr) -> Expr {
    let Expr::MethodCall(call) = unwrapped(&walk) else { return walk };
    match walk_type(&call.method) {
        Some(name) if is_literal(&call.receiver) && call.args.iter().all(is_literal) => {
            let name = Ident::new(name, Span::call_site());
            named_const(&quote!(#core::iter::#name), &walk)
        }
        _ => walk,
    }
}

/// Checks the arithmetic on integer literals in `value`, also inside a call, tuple, array or struct.
pub fn arithmetic(core: &Core, value: &mut Expr) {
    let parts: Vec<&mut Expr> = match value {
        Expr::Array(array) => array.elems.iter_mut().collect(),
        Expr::Call(call) => call.args.iter_mut().collect(),
        Expr::Group(group) => vec![&mut group.expr],
        Expr::Paren(paren) => vec![&mut paren.expr],
        Expr::Struct(fields) => fields.fields.iter_mut().map(|field| &mut field.expr).collect(),
        Expr::Tuple(tuple) => tuple.elems.iter_mut().collect(),
        _ => Vec::new(),
    };
    for part in parts {
        arithmetic(core, part);
    }
    if !matches!(value, Expr::Binary(_)) {
        return;
    }
    match integer(value) {
        Some(Integer::Typed(name)) => {
            *value = named_const(&quote!(::core::primitive::#name), value);
        }
        Some(Integer::Inferred) => *value = bounded(core, value),
        None => {}
    }
}

fn named_const(kind: &TokenStream, value: &Expr) -> Expr {
    let value = unwrapped(value);
    Expr::Verbatim(quote!(({
        const __HEX_LITERAL: #kind = #value;
        __HEX_LITERAL
    })))
}

/// A number, position or direction that is made of literals alone.
fn is_literal(expr: &Expr) -> bool {
    match unwrapped(expr) {
        _ if integer(expr).is_some() => true,
        Expr::Path(path) => matches!(
            last_two(&path.path),
            Some((owner, name)) if (owner == "Hex" && name == "ORIGIN") || owner == "HexDirection"
        ),
        Expr::Call(call) => {
            matches!(&*call.func, Expr::Path(path)
                if last_two(&path.path).is_some_and(|(owner, name)| owner == "Hex" && name == "new"))
                && call.args.iter().all(is_literal)
        }
        Expr::Macro(call) => {
            let Some(called) = call.mac.path.segments.last() else { return false };
            let names: &[&str] = match called.ident.to_string().as_str() {
                "hex" => &["q", "r", "s"],
                "dir" => &crate::compass::POINTY.names,
                _ => return false,
            };
            let tokens: Vec<_> = call.mac.tokens.clone().into_iter().collect();
            if let [TokenTree::Ident(flat), TokenTree::Ident(_)] = tokens.as_slice() {
                return flat == "flat" && called.ident == "dir";
            }
            tokens.iter().enumerate().all(|(index, token)| match token {
                TokenTree::Ident(name) => {
                    let is_label =
                        tokens.get(index + 1).is_some_and(|next| next.to_string() == "=");
                    names.iter().any(|known| name == known) && (is_label || called.ident == "dir")
                }
                TokenTree::Group(_) => false,
                TokenTree::Literal(_) | TokenTree::Punct(_) => true,
            })
        }
        _ => false,
    }
}

/// `Hex` and `ORIGIN`, of `hex_core::Hex::ORIGIN`.
fn last_two(path: &Path) -> Option<(&Ident, &Ident)> {
    let mut names = path.segments.iter().rev().map(|segment| &segment.ident);
    let name = names.next()?;
    Some((names.next()?, name))
}

enum Integer {
    Typed(Ident),
    /// Its type comes from the code around it.
    Inferred,
}

/// The type of `expr`, if it is arithmetic on integer literals and on limits such as `u8::MAX`.
fn integer(expr: &Expr) -> Option<Integer> {
    use BinOp::{Add, BitAnd, BitOr, BitXor, Div, Mul, Rem, Shl, Shr, Sub};
    let named = |name: &str| match name {
        "" => Some(Integer::Inferred),
        _ => INTEGER_SUFFIXES
            .contains(&name)
            .then(|| Integer::Typed(Ident::new(name, Span::call_site()))),
    };
    match unwrapped(expr) {
        Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => named(number.suffix()),
        Expr::Path(path) if path.qself.is_none() && path.path.segments.len() == 2 => {
            let (owner, _) =
                last_two(&path.path).filter(|(_, name)| *name == "MAX" || *name == "MIN")?;
            named(&owner.to_string())
        }
        Expr::Cast(cast) if matches!(*cast.ty, Type::Path(_)) => {
            integer(&cast.expr).and_then(|_| named(&cast.ty.to_token_stream().to_string()))
        }
        Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_) | UnOp::Not(_)) => {
            integer(&unary.expr)
        }
        Expr::Binary(binary) => match (&binary.op, integer(&binary.left)?, integer(&binary.right)?)
        {
            (Shl(_) | Shr(_), left, _) => Some(left),
            (
                Add(_) | Sub(_) | Mul(_) | Div(_) | Rem(_) | BitAnd(_) | BitOr(_) | BitXor(_),
                left,
                right,
            ) => Some(if matches!(left, Integer::Inferred) { right } else { left }),
            _ => None,
        },
        _ => None,
    }
}

/// A const must name its type. Where that is inferred, a trait bound asks whether it holds each
/// result that `value` passes through.
fn bounded(core: &Core, value: &Expr) -> Expr {
    let mut results = Vec::new();
    fold(value, &mut results);
    let least = results.iter().copied().min().filter(|least| *least < 0);
    let greatest = results.iter().copied().max().filter(|greatest| *greatest > i8::MAX.into());
    let mut checked = value.to_token_stream();
    // One bound, so that one mistake gives one error: the extreme that needs more bits.
    let bits = |result: i128| 128 - (if result < 0 { !result } else { result }).leading_zeros();
    if let Some(extreme) = least.into_iter().chain(greatest).max_by_key(|result| bits(*result)) {
        let width =
            [7, 8, 15, 16, 31, 32, 63, 64].into_iter().find(|width| bits(extreme) <= *width);
        let width = Literal::u32_unsuffixed(width.unwrap_or(127));
        let (negative, extreme) = (extreme < 0, Literal::i128_unsuffixed(extreme));
        let function = quote!(held::<{ #extreme }, #negative, #width, _>);
        checked = core.call(&function, checked, value.span());
    }
    Expr::Verbatim(checked)
}

/// The exact value of `expr`. Adds the result of each operator that can overflow to `results`.
fn fold(expr: &Expr, results: &mut Vec<i128>) -> Option<i128> {
    let binary = match unwrapped(expr) {
        Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => return number.base10_parse().ok(),
        Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) => {
            return fold(&unary.expr, results)?.checked_neg();
        }
        Expr::Binary(binary) if !matches!(binary.op, BinOp::Shl(_) | BinOp::Shr(_)) => binary,
        _ => return None,
    };
    let (left, right) = (fold(&binary.left, results)?, fold(&binary.right, results)?);
    let result = match binary.op {
        BinOp::Add(_) => left.checked_add(right),
        BinOp::Sub(_) => left.checked_sub(right),
        BinOp::Mul(_) => left.checked_mul(right),
        BinOp::Div(_) => left.checked_div(right),
        _ => None,
    }?;
    results.push(result);
    Some(result)
}
