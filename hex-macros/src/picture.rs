//! What `hex_set!`, `hex_map!` and `wall_set!` share.

use proc_macro2::TokenStream;
use quote::quote;
use syn::spanned::Spanned;
use syn::{Expr, ExprLit, Lit, Result};

use crate::input::{error_on, unwrapped};
use crate::output::Core;
use crate::variables;

/// What `<kind>::parse(text, extra)` gives, as a named const so that `cargo check` evaluates it.
pub fn parsed(
    core: &Core,
    kind: &TokenStream,
    text: &Expr,
    extra: &TokenStream,
) -> Result<TokenStream> {
    let text: &Expr = unwrapped(text);
    if matches!(text, Expr::Lit(ExprLit { lit, .. }) if !matches!(lit, Lit::Str(_))) {
        return Err(error_on(text, "expected a picture: a string literal, or `include_str!(..)`"));
    }
    let value = core.call(&quote!(Picture::<#kind>::read), quote!(__HEX_TEXT, #extra), text.span());
    Ok(evaluated(core, kind, text, &value))
}

/// `value`, which reads `text` under the name `__HEX_TEXT`.
pub fn evaluated(core: &Core, kind: &TokenStream, text: &Expr, value: &TokenStream) -> TokenStream {
    let text = variables::refused(core, "ConstText", [text], quote!(#text));
    quote!(({
        const __HEX_TEXT: &::core::primitive::str = #text;
        #[allow(long_running_const_eval)]
        const __HEX_PICTURE: #kind = #value;
        __HEX_PICTURE
    }))
}
