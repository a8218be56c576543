//! The tables of a Tiled map, each of which is one literal.
//!
//! The compiler spends a kilobyte or more on each element of an array that is written out, and its
//! memory for an array of structs or references grows as the square of their number.

use crate::support::control::some;

/// The numbers in `bytes`, which are little-endian.
#[must_use]
pub const fn words<const N: usize>(mut bytes: &[u8]) -> [u32; N] {
    let (mut words, mut index) = ([0; N], 0);
    while let [a, b, c, d, rest @ ..] = bytes {
        words[index] = *a as u32 | (*b as u32) << 8 | (*c as u32) << 16 | (*d as u32) << 24;
        index += 1;
        bytes = rest;
    }
    words
}

/// Several lists, end to end.
#[derive(Clone, Copy, Debug)]
pub struct Lists<T: 'static> {
    pub items: &'static [T],
    /// Where each list starts, and then where the last one ends.
    pub bounds: &'static [u32],
}

impl<T> Lists<T> {
    /// The list at `index`, which is empty if there is none.
    #[must_use]
    pub const fn get(&self, index: usize) -> &'static [T] {
        match self.checked(index) {
            Some(list) => list,
            None => &[],
        }
    }

    const fn checked(&self, index: usize) -> Option<&'static [T]> {
        let (_, [start, end, ..]) = some!(self.bounds.split_at_checked(index)) else { return None };
        let (head, _) = some!(self.items.split_at_checked(*end as usize));
        Some(some!(head.split_at_checked(*start as usize)).1)
    }
}

impl Lists<u8> {
    #[must_use]
    pub const fn text(&self, index: usize) -> &'static str {
        match core::str::from_utf8(self.get(index)) {
            Ok(text) => text,
            Err(_) => "",
        }
    }

    /// The index of `text` among lists that are sorted.
    #[must_use]
    pub const fn find(&self, text: &[u8]) -> Option<usize> {
        let (mut low, mut high) = (0, self.bounds.len().saturating_sub(1));
        while low < high {
            let middle: usize = usize::midpoint(low, high);
            let (mut found, mut wanted) = (self.get(middle), text);
            loop {
                match (found, wanted) {
                    ([], []) => return Some(middle),
                    ([a, found_rest @ ..], [b, wanted_rest @ ..]) if *a == *b => {
                        (found, wanted) = (found_rest, wanted_rest);
                        continue;
                    }
                    ([a, ..], [b, ..]) if *a < *b => low = middle.wrapping_add(1),
                    ([], _) => low = middle.wrapping_add(1),
                    _ => high = middle,
                }
                break;
            }
        }
        None
    }
}
