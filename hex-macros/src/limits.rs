//! Bounds on what a macro reads, and on how much of it an error repeats.

use proc_macro2::{TokenStream, TokenTree};
use syn::{Error, Result};

/// A `u128` in binary, with its digits in groups, takes 165.
const NUMBER_CHARS: usize = 256;
const MESSAGE_CHARS: usize = 300;
/// How much is kept of each end of a longer message.
const KEPT_CHARS: usize = 80;

/// This comes before any parsing, since `syn` takes quadratic time over a number's digits.
pub fn refuse_long_numbers(tokens: TokenStream) -> Result<()> {
    tokens.into_iter().try_for_each(|token: TokenTree| match token {
        TokenTree::Group(group) => refuse_long_numbers(group.stream()),
        TokenTree::Literal(literal) => {
            let text: String = literal.to_string();
            let is_number: bool = matches!(text.as_bytes(), [b'0'..=b'9' | b'-', ..]);
            if is_number && text.len() > NUMBER_CHARS {
                let len: usize = text.chars().count();
                let message =
                    format!("this number has {len} characters: the limit is {NUMBER_CHARS}");
                return Err(Error::new(literal.span(), message));
            }
            Ok(())
        }
        _ => Ok(()),
    })
}

/// `error` without its middle, if it repeats a long argument.
pub fn shortened(error: Error) -> Error {
    let message: Vec<char> = error.to_string().chars().collect();
    if message.len() <= MESSAGE_CHARS {
        return error;
    }
    let ends = [&message[..KEPT_CHARS], &message[message.len() - KEPT_CHARS..]];
    Error::new(error.span(), ends.map(String::from_iter).join("…"))
}
