//! What the macros share in writing their output.

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::Expr;
use syn::spanned::Spanned;

use crate::input::unwrapped;

/// The path to `hex-core`, as the caller sees it.
pub struct Core(pub TokenStream);

impl ToTokens for Core {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.0.to_tokens(tokens);
    }
}

impl Core {
    /// A call of a hidden const fn. If it panics, the compiler points at `blame`.
    pub fn call(&self, path: &TokenStream, arguments: TokenStream, blame: Span) -> TokenStream {
        let span: Span = Span::call_site().located_at(blame);
        let mut arguments: Group = Group::new(Delimiter::Parenthesis, arguments);
        arguments.set_span(span);
        let root = self.0.clone().into_iter().map(|mut token: TokenTree| {
            token.set_span(token.span().located_at(blame));
            token
        });
        quote!(#(#root)*::__private::#path #arguments)
    }

    /// `<hex_core::owner>::name`, which starts and ends at the caller's `arguments`. The compiler
    /// warns of an unreachable pattern only if its first and last tokens are the caller's.
    pub fn constant(&self, owner: &TokenStream, name: &str, arguments: &[Expr]) -> TokenStream {
        let mut spans = quote!(#(#arguments)*).into_iter().map(|token| token.span());
        let first = spans.next().unwrap_or_else(Span::call_site);
        let name = Ident::new(name, spans.last().unwrap_or(first));
        let open = quote_spanned!(first=> <);
        quote!(#open #self::#owner>::#name)
    }

    /// Passes `expr` to a hidden fn that checks its type. The compiler reports a failed bound on
    /// both the call and its argument, unless the two have one span.
    pub fn check_type(&self, function: &str, expr: &Expr) -> TokenStream {
        let expr: &Expr = unwrapped(expr);
        let span: Span = Span::call_site().located_at(expr.span());
        let [check, value]: [Ident; 2] =
            ["__hex_check", "__hex_value"].map(|name| Ident::new(name, span));
        let function: Ident = Ident::new(function, span);
        let call: TokenStream = quote_spanned!(span=> #check(#value));
        // Unlike `let`, a `match` keeps the temporaries that the value borrows from.
        quote!((match (#expr,) {
            (#value,) => {
                use #self::__private::#function as #check;
                #call
            }
        }))
    }
}

/// A name for the expansion's own use. Hygiene does not cover consts, so it is also unlikely.
pub fn private_name(name: &str) -> Ident {
    Ident::new(&format!("__hex_{name}"), Span::mixed_site())
}

/// `expr`, free of the compiler's limit on how long a const may take.
pub fn unhurried(expr: &TokenStream) -> TokenStream {
    let result: Ident = private_name("result");
    quote!(({
        #[allow(long_running_const_eval)]
        let #result = #expr;
        #result
    }))
}
