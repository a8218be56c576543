//! One call of a macro, from its tokens to its expansion or its error.

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Result};

use crate::forwarded::keep_precedence;
use crate::output::Core;

/// Runs one macro. The wrappers in `hex-core` put `@[$crate]` before the caller's tokens.
pub fn expand(
    input: TokenStream,
    expander: fn(&Core, ParseStream<'_>) -> Result<TokenStream>,
) -> TokenStream {
    let mut tokens: Vec<TokenTree> = input.into_iter().collect();
    let mut core: Core = Core(quote!(::hex_core));
    if let [TokenTree::Punct(at), TokenTree::Group(path), ..] = tokens.as_slice() {
        if at.as_char() == '@' {
            core = Core(path.stream());
            tokens.drain(..2);
        }
    }
    (|input: ParseStream<'_>| expander(&core, input))
        .parse2(keep_precedence(tokens.into_iter().collect()))
        .unwrap_or_else(Error::into_compile_error)
}
