//! Tables that a const fn can search, as tokens. The core's `Lists` says why each is one literal.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::names::Names;
use crate::output::Core;

/// The index of what `__hex_name` means. Only a map with a name that cannot be told gets a path that
/// panics.
pub fn look_up(core: &Core, names: &Names<'_>) -> TokenStream {
    let unique =
        || names.iter().filter_map(|(&name, meaning)| Some((name, *meaning.as_ref().ok()?)));
    let shared =
        || names.iter().filter_map(|(&name, meaning)| Some((name, meaning.as_ref().err()?)));
    let refuse = shared().next().is_some().then(|| {
        let names = texts(core, shared().map(|(name, _)| name));
        let problems = texts(core, shared().map(|(_, problem)| problem));
        quote!(if let ::core::option::Option::Some(__hex_index) = #names.find(__hex_name.as_bytes()) {
            ::core::panic!("{}", #problems.text(__hex_index))
        })
    });
    let (names, indices) =
        (texts(core, unique().map(|pair| pair.0)), unique().map(|pair| pair.1 as u32));
    let indices = slice(core, indices);
    quote!({
        #refuse
        #core::__private::named(&#names, #indices, __hex_name)
    })
}

/// An array of `u32`, to be worked out in a const.
pub fn words(core: &Core, words: impl IntoIterator<Item = u32>) -> TokenStream {
    let mut bytes = Vec::new();
    for word in words {
        bytes.extend_from_slice(&word.to_le_bytes());
    }
    let (len, bytes) = (bytes.len() / 4, Literal::byte_string(&bytes));
    quote!(#core::__private::words::<#len>(#bytes))
}

/// A `&'static [u32]`.
pub fn slice(core: &Core, numbers: impl IntoIterator<Item = u32>) -> TokenStream {
    let words = words(core, numbers);
    quote!(({
        const __HEX_WORDS: &[::core::primitive::u32] = &#words;
        __HEX_WORDS
    }))
}

/// A `Lists<u32>`.
pub fn lists(core: &Core, lists: impl Iterator<Item = impl AsRef<[u32]>>) -> TokenStream {
    joined(core, lists, |items: Vec<u32>| slice(core, items))
}

/// A `Lists<u8>`.
pub fn texts(core: &Core, texts: impl Iterator<Item = impl AsRef<[u8]>>) -> TokenStream {
    joined(core, texts, |items: Vec<u8>| {
        let items = Literal::byte_string(&items);
        quote!(#items)
    })
}

fn joined<T: Copy>(
    core: &Core,
    lists: impl Iterator<Item = impl AsRef<[T]>>,
    write: impl FnOnce(Vec<T>) -> TokenStream,
) -> TokenStream {
    let (mut items, mut bounds) = (Vec::new(), vec![0]);
    for list in lists {
        items.extend_from_slice(list.as_ref());
        bounds.push(items.len() as u32);
    }
    let (items, bounds) = (write(items), slice(core, bounds));
    quote!((#core::__private::Lists { items: #items, bounds: #bounds }))
}

/// The place of `item` in `sorted`, which has it.
pub fn index_in<T: Ord>(sorted: &[T], item: &T) -> u32 {
    sorted.partition_point(|other| other < item) as u32
}

pub fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = items.collect::<Vec<_>>();
    // Equal items mostly come in runs, and an unoptimized sort is slow.
    items.dedup();
    items.sort_unstable();
    items.dedup();
    items
}
