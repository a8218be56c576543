//! The picture macros' side of parsing: a failure becomes a compile error that shows the line.
#![allow(clippy::missing_panics_doc, reason = "each panic is a macro's compile error")]

use core::marker::PhantomData;

use crate::board::{Board, Frame};
use crate::map::HexMap;
use crate::picture::{PictureError, Reader};
use crate::set::HexSet;
use crate::support::message::ErrorMessage;
use crate::walls::WallSet;

const SPARE_BYTES: u64 = 128 * 1024;

/// Reads a `T` from its picture.
#[derive(Debug)]
pub struct Picture<T>(PhantomData<T>);

impl<B: Board> Picture<HexSet<B>> {
    #[must_use]
    #[track_caller]
    pub const fn read(text: &str) -> HexSet<B> {
        let reader = &mut reader::<B>(text);
        or_fail(HexSet::read(reader), reader)
    }
}

impl<B: Board> Picture<WallSet<B>> {
    #[must_use]
    #[track_caller]
    pub const fn read(text: &str) -> WallSet<B> {
        let reader = &mut reader::<B>(text);
        or_fail(WallSet::read(reader), reader)
    }
}

impl<B: Board, T: Copy> Picture<HexMap<B, T>> {
    #[must_use]
    #[track_caller]
    pub const fn read(text: &str, legend: &[(char, T)]) -> HexMap<B, T> {
        let reader = &mut reader::<B>(text);
        or_fail(HexMap::read(reader, legend), reader)
    }
}

/// Refuses a text that is far too long unread, since even white space takes the compiler time.
#[track_caller]
const fn reader<B: Board>(text: &str) -> Reader<'_> {
    let Frame { width, height, .. } = B::SHAPE.frame;
    // More than a picture of walls takes, with wide symbols and any indentation.
    let (lines, columns) = (4 * height as u64 + 2 * width as u64, 2 * width as u64 + height as u64);
    let limit = SPARE_BYTES + 4 * lines * columns;
    if text.len() as u64 > limit {
        let mut message = ErrorMessage::new();
        message.text("this text has ").number(text.len() as i64);
        B::SHAPE.describe(message.text(" bytes, far more than a picture of the board "));
        message.text(": the limit is ").number(limit as i64).panic();
    }
    Reader::new(text)
}

#[track_caller]
const fn or_fail<T: Copy>(result: Result<T, PictureError>, reader: &Reader<'_>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => reader.fail(error),
    }
}

/// Replaces each legend entry's number by its value. `hex_map!` parses numbers first, because the
/// const that `cargo check` evaluates has to name its type.
#[must_use]
pub const fn paint<B: Board, T: Copy>(entries: &HexMap<B, usize>, values: &[T]) -> HexMap<B, T> {
    let mut map: HexMap<B, T> = HexMap::filled(values[0]);
    let (entries, painted) = (entries.as_slice(), map.as_mut_slice());
    let mut index: usize = 0;
    while index < B::LEN {
        painted[index] = values[entries[index]];
        index += 1;
    }
    map
}

/// Makes a slice of a named legend, which may be an array.
#[must_use]
pub const fn legend<T: Copy>(legend: &[(char, T)]) -> &[(char, T)] {
    legend
}

/// Each of the `N` symbols, with the number of its entry.
#[must_use]
pub const fn legend_numbers<T, const N: usize>(legend: &[(char, T)]) -> [(char, usize); N] {
    let (mut numbers, mut index) = ([(' ', 0); N], 0);
    while index < N {
        numbers[index] = (legend[index].0, index);
        index += 1;
    }
    numbers
}

/// The `N` values, for `paint`.
#[must_use]
pub const fn legend_values<T: Copy, const N: usize>(legend: &[(char, T)]) -> [T; N] {
    let (mut values, mut index) = ([legend[0].1; N], 0);
    while index < N {
        values[index] = legend[index].1;
        index += 1;
    }
    values
}
