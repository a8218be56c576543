//! Code that is still being typed: a `.` or `::` with no name after it.
//!
//! rust-analyzer expands a macro twice, with and without a name at the cursor, and offers
//! completions only if the two agree up to there. So a name stands in while the macro expands, and
//! is then taken out again, which leaves the mistake for the compiler to report.

use proc_macro2::{Group, Ident, Spacing, TokenStream, TokenTree};

const STAND_IN: &str = "__hex_unfinished";

/// `None` if no name is missing.
pub fn with_stand_ins(tokens: &TokenStream) -> Option<TokenStream> {
    Some(add_stand_ins(tokens.clone())).filter(|finished| has_stand_in(finished.clone()))
}

fn has_stand_in(tokens: TokenStream) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Group(group) => has_stand_in(group.stream()),
        TokenTree::Ident(name) => name == STAND_IN,
        _ => false,
    })
}

fn add_stand_ins(tokens: TokenStream) -> TokenStream {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let mut finished = TokenStream::new();
    for (index, token) in tokens.iter().enumerate() {
        finished.extend([inside(token.clone(), add_stand_ins)]);
        if lacks_a_name(&tokens[..=index], tokens.get(index + 1)) {
            finished.extend([TokenTree::from(Ident::new(STAND_IN, token.span()))]);
        }
    }
    finished
}

pub fn remove_stand_ins(tokens: TokenStream) -> TokenStream {
    tokens
        .into_iter()
        .filter(|token| !matches!(token, TokenTree::Ident(name) if name == STAND_IN))
        .map(|token| inside(token, remove_stand_ins))
        .collect()
}

fn lacks_a_name(before: &[TokenTree], next: Option<&TokenTree>) -> bool {
    let is = |token: &TokenTree, marks: &str| matches!(token, TokenTree::Punct(mark) if marks.contains(mark.as_char()));
    let wants_a_name = match before {
        [.., TokenTree::Punct(first), last]
            if first.spacing() == Spacing::Joint && first.as_char() != '?' =>
        {
            first.as_char() == ':' && is(last, ":")
        }
        [.., last] => is(last, "."),
        [] => false,
    };
    wants_a_name && next.is_none_or(|next| is(next, ",;"))
}

/// `token`, with `rewrite` applied to what it holds if it is a group.
fn inside(token: TokenTree, rewrite: fn(TokenStream) -> TokenStream) -> TokenTree {
    let TokenTree::Group(group) = token else { return token };
    let mut rebuilt = Group::new(group.delimiter(), rewrite(group.stream()));
    rebuilt.set_span(group.span());
    rebuilt.into()
}
