//! A variable where a macro needs a const. The compiler's own error would not say what to call instead.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::Expr;
use syn::visit::{self, Visit};

use crate::input::bare_name;
use crate::output::Core;

/// `value`, a const expression that is made from `arguments`. If they name a variable, the one error
/// is that of `refusal`, a trait in the core's `expansion/variable.rs`, which explains the test.
pub fn refused<'a>(
    core: &Core,
    refusal: &str,
    arguments: impl IntoIterator<Item = &'a Expr>,
    value: TokenStream,
) -> TokenStream {
    let mut found = Suspects(Vec::new());
    for argument in arguments {
        found.visit_expr(argument);
    }
    let names = found.0;
    let Some(first) = names.first() else { return value };
    let module = quote!(#core::__private::variable);
    let blame = Span::call_site().located_at(first.span());
    let [refusal, kind] = [refusal, "__hex_kind"].map(|name| Ident::new(name, blame));
    let borrowed = quote_spanned!(blame=> &#kind);
    let check = quote!(let _: &dyn #module::#refusal = #borrowed;);
    // `self` is always a variable, and cannot be a pattern.
    if names.iter().any(|name| name == "self") {
        return quote!({ let #kind = #module::Variable; #check loop {} });
    }
    let inferred = names.iter().map(|_| quote!(_));
    quote!({
        // In a closure, since a const can neither call a trait's method nor match a `&str`.
        #[allow(non_upper_case_globals)]
        let _ = || if let ::core::option::Option::Some((#(#names,)*)) = &mut ::core::option::Option::None {
            use #module::Otherwise as _;
            let #kind = ();
            #(let #kind = #module::Name(#names).or(#kind);)*
            #check
        };
        // This hides the variables, so that the compiler adds no error of its own. The type has no
        // value, and so a const is allowed in the pattern too.
        #[allow(non_upper_case_globals)]
        let (#(#names,)* _): (#(#inferred,)* ::core::convert::Infallible);
        #value
    })
}

/// The names that start as a variable's does. Others are not tested, and so cost the build nothing.
/// Only the first letter counts, since rust-analyzer adds capitals to a name that it completes.
struct Suspects(Vec<Ident>);

impl Visit<'_> for Suspects {
    fn visit_expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Path(_) => {
                let name = bare_name(expr)
                    .filter(|name| !name.to_string().starts_with(char::is_uppercase))
                    .filter(|name| !self.0.contains(name));
                self.0.extend(name.cloned());
            }
            Expr::Call(call) => call.args.iter().for_each(|argument| self.visit_expr(argument)),
            // These may declare variables of their own.
            Expr::Closure(_) | Expr::ForLoop(_) | Expr::Match(_) => {}
            _ => visit::visit_expr(self, expr),
        }
    }

    fn visit_block(&mut self, _: &syn::Block) {}
}
