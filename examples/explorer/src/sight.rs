//! What every tile sees: most of a large page, and of the time to write it.

use std::num::NonZero;
use std::thread;

use hex_core::{HexDirection, HexSet};

use crate::level::{Canvas, Cell, Level};

/// The `runs` that each cell sees.
pub fn of_cells(level: &Level) -> Vec<String> {
    let sees = |cell: &Cell| runs(&level.open.field_of_view(cell.tile, u32::MAX));
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        let shares = level.cells.chunks(level.cells.len().div_ceil(threads));
        let workers: Vec<_> = shares
            .map(|share| scope.spawn(move || share.iter().map(sees).collect::<Vec<_>>()))
            .collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("sight never panics")).collect()
    })
}

/// The lengths of the runs of the canvas's tiles that are out of `set` and in it, by turns.
///
/// A length is in base 26, highest digit first. Its last digit is `a` to `z`, and others `A` to `Z`.
fn runs(set: &HexSet<Canvas>) -> String {
    let (firsts, lasts) = (*set - set.shift(HexDirection::E), *set - set.shift(HexDirection::W));
    let (mut text, mut done) = (String::new(), 0);
    for (first, last) in firsts.iter().zip(lasts.iter()) {
        let (start, end) = (first.index(), last.index() + 1);
        push_digits(&mut text, start - done, b'a');
        push_digits(&mut text, end - start, b'a');
        done = end;
    }
    text
}

fn push_digits(text: &mut String, number: usize, zero: u8) {
    if number >= 26 {
        push_digits(text, number / 26, b'A');
    }
    text.push(char::from(zero + (number % 26) as u8));
}
