//! Shows a walk that leaves the grid to `cargo check`, which evaluates no expression in a function.
//!
//! It does evaluate a named const, but that cannot use a variable or a generic parameter, and any
//! name could be one. So only what is written out in literals is moved into one.

use proc_macro2::{Ident, Span, TokenTree};
use quote::quote;
use syn::{Expr, Path};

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
            Expr::Verbatim(quote!(({
                const __HEX_WALK: #core::iter::#name = #call;
                __HEX_WALK
            })))
        }
        _ => walk,
    }
}

/// A number, position or direction that is made of literals alone.
fn is_literal(expr: &Expr) -> bool {
    match unwrapped(expr) {
        Expr::Lit(_) => true,
        Expr::Unary(unary) => is_literal(&unary.expr),
        Expr::Cast(cast) => is_literal(&cast.expr),
        Expr::Binary(binary) => is_literal(&binary.left) && is_literal(&binary.right),
        Expr::Path(path) => matches!(
            last_two(&path.path),
            Some((owner, name)) if (owner == "Hex" && name == "ORIGIN") || owner == "HexDirection"
                || INTEGER_SUFFIXES.iter().any(|integer| owner == integer)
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
