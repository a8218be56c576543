//! Tables that a const fn can search, as tokens.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;
use quote::quote;

use super::names::Names;
use crate::output::Core;

/// Finds `__hex_name`. Only a map with a name that cannot be told gets a path that panics.
///
/// The tables hold no call, since the time to compile an array of calls grows as its square.
pub fn look_up(
    core: &Core,
    names: &Names<'_>,
    item: &TokenStream,
    value: impl Fn(usize) -> TokenStream,
) -> TokenStream {
    let text = quote!(&::core::primitive::str);
    let find = |item: &TokenStream, entries: Vec<TokenStream>| {
        quote!(#core::__private::named({
            const __HEX_NAMES: &[(#text, #item)] = &[#(#entries),*];
            __HEX_NAMES
        }, __hex_name))
    };
    let (mut unique, mut shared) = (Vec::new(), Vec::new());
    for (name, meaning) in names {
        match meaning.as_ref().map(|&index| value(index)) {
            Ok(value) => unique.push(quote!((#name, #value))),
            Err(problem) => shared.push(quote!((#name, #problem))),
        }
    }
    let refuse = (!shared.is_empty()).then(|| {
        let problem = find(&text, shared);
        quote!(if let ::core::option::Option::Some(__hex_problem) = #problem {
            ::core::panic!("{}", __hex_problem)
        })
    });
    let found = find(item, unique);
    quote!(#refuse #found)
}

/// An array of numbers. The compiler lexes one text much faster than it takes tokens one by one.
pub fn array(numbers: impl Iterator<Item = String>) -> TokenStream {
    let text = numbers.collect::<Vec<_>>().join(",");
    format!("[{text}]").parse::<proc_macro::TokenStream>().expect("numbers are tokens").into()
}

/// A sorted array of each id with the index of its value, and the values that those indices mean.
pub fn indexed<T: Copy + Ord>(pairs: impl Iterator<Item = (u32, T)>) -> (TokenStream, Vec<T>) {
    let pairs: BTreeSet<(u32, T)> = pairs.collect();
    let values = Vec::from_iter(pairs.iter().map(|pair| pair.1).collect::<BTreeSet<T>>());
    let pair = |(id, value): &(u32, T)| {
        format!("[{id}u32,{}u32]", values.partition_point(|other| other < value))
    };
    (array(pairs.iter().map(pair)), values)
}
