//! Arguments that come through a caller's own `macro_rules!`.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use syn::Expr;

/// Parenthesizes forwarded expressions: the compiler ignores their invisible brackets in our
/// output, which would turn `$sum * 2` into `3 + 4 * 2`.
pub fn keep_precedence(tokens: TokenStream) -> TokenStream {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let rewrite = |(index, token): (usize, &TokenTree)| -> TokenTree {
        let TokenTree::Group(group) = token else { return token.clone() };
        let inner: TokenStream = keep_precedence(group.stream());
        if group.delimiter() == Delimiter::None {
            if let Some(brackets) =
                brackets_for(inner.clone(), &tokens[..index], &tokens[index + 1..])
            {
                return Group::new(brackets, inner).into();
            }
        }
        let mut rebuilt: Group = Group::new(group.delimiter(), inner);
        rebuilt.set_span(group.span());
        rebuilt.into()
    };
    tokens.iter().enumerate().map(rewrite).collect()
}

/// The brackets that keep a forwarded fragment whole between its neighbors, if it needs any.
fn brackets_for(
    fragment: TokenStream,
    before: &[TokenTree],
    after: &[TokenTree],
) -> Option<Delimiter> {
    use Expr::{Binary, Cast, Closure, If, Lit, Match, Range, Reference, Struct, Unary};
    let is =
        |token: &TokenTree, mark: char| matches!(token, TokenTree::Punct(p) if p.as_char() == mark);
    match syn::parse2(fragment).ok()? {
        // Brackets would bar `-1` from range patterns and from macros that take a literal.
        Unary(negative) if matches!(*negative.expr, Lit(_)) => {
            matches!(after, [dot, TokenTree::Ident(_), ..] if is(dot, '.'))
                .then_some(Delimiter::Parenthesis)
        }
        Binary(_) | Cast(_) if matches!(before, [.., colon, angle] if is(colon, ':') && is(angle, '<')) => {
            Some(Delimiter::Brace)
        }
        Binary(_) | Cast(_) | Closure(_) | If(_) | Match(_) | Range(_) | Reference(_)
        | Struct(_) | Unary(_) => Some(Delimiter::Parenthesis),
        _ => None,
    }
}
