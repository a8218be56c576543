//! The checks behind `hex!`, `vector!`, `dir!` and `tile!` with const arguments.
//!
//! Each result travels through a const generic argument. Unlike `const { }`, that is evaluated by
//! `cargo check` and is a pattern; unlike a `const` item, it declares no name.
#![allow(clippy::missing_panics_doc, reason = "each panic is a macro's compile error")]

use core::marker::PhantomData;

use crate::board::{Board, Frame, Kind, Tile};
use crate::coord::{Hex, HexDirection, HexVector};
use crate::support::message::{ErrorMessage, Message};

#[derive(Debug)]
pub struct Packed<const BITS: u32>;

impl<const BITS: u32> Packed<BITS> {
    pub const HEX: Hex = Hex::new(BITS as i16, (BITS >> 16) as i16);
    pub const VECTOR: HexVector = Self::HEX.to_vector();
    pub const DIRECTION: HexDirection = HexDirection::numbered(BITS as u8);
}

#[derive(Debug)]
pub struct TileAt<B, const INDEX: usize>(PhantomData<B>);

impl<B: Board, const INDEX: usize> TileAt<B, INDEX> {
    pub const TILE: Tile<B> = Tile::numbered(INDEX);
}

#[must_use]
pub const fn pack(hex: Hex) -> u32 {
    hex.q as u16 as u32 | (hex.r as u16 as u32) << 16
}

/// At least two of the three are given.
#[must_use]
#[track_caller]
pub const fn coordinates(q: Option<i128>, r: Option<i128>, s: Option<i128>) -> Hex {
    const MIN: i128 = i16::MIN as i128;
    const MAX: i128 = i16::MAX as i128;
    let sum: i128 = in_range("q is ", q, MIN, MAX)
        + in_range("r is ", r, MIN, MAX)
        + in_range("s is ", s, -2 * MAX, -2 * MIN);
    let (q, r): (i128, i128) = match (q, r, s) {
        (Some(q), Some(r), Some(_)) if sum != 0 => {
            let mut message: ErrorMessage = Message::new();
            message
                .text("the sum is ")
                .wide_number(sum)
                .text(", but q + r + s must be 0: with q = ");
            message.wide_number(q).text(" and r = ").wide_number(r);
            message.text(", s should be ").wide_number(-q - r).panic()
        }
        (Some(q), Some(r), _) => (q, r),
        (Some(q), None, _) => (q, in_range("that makes r ", Some(-sum), MIN, MAX)),
        (None, _, _) => {
            (in_range("that makes q ", Some(-sum), MIN, MAX), in_range("", r, MIN, MAX))
        }
    };
    Hex::new(q as i16, r as i16)
}

/// The value, or 0 if there is none.
#[track_caller]
const fn in_range(subject: &str, value: Option<i128>, min: i128, max: i128) -> i128 {
    let Some(value) = value else { return 0 };
    if value < min || value > max {
        let mut message: ErrorMessage = Message::new();
        message.text(subject).wide_number(value).text(", outside the range ");
        message.wide_number(min).text("..=").wide_number(max).panic();
    }
    value
}

#[must_use]
#[track_caller]
pub const fn direction_index(index: i128) -> u32 {
    if index < 0 || index > 5 {
        let mut message: ErrorMessage = Message::new();
        message.wide_number(index).text(" is no direction's index: ");
        message.text("they are 0 (E), 1 (NE), 2 (NW), 3 (W), 4 (SW) and 5 (SE)").panic();
    }
    index as u32
}

#[must_use]
#[track_caller]
pub const fn direction_offset(offset: Hex) -> u32 {
    let Some(direction) = HexDirection::from_vector(offset.to_vector()) else {
        let mut message: ErrorMessage = Message::new();
        message.pair(offset.q as i64, offset.r as i64).text(" is not one step: the vectors are ");
        message
            .text("(1, 0) E, (1, -1) NE, (0, -1) NW, (-1, 0) W, (-1, 1) SW and (0, 1) SE")
            .panic()
    };
    direction as u32
}

#[must_use]
#[track_caller]
pub const fn tile_index<B: Board>(hex: Hex) -> usize {
    if let Some(tile) = Tile::<B>::new(hex) {
        return tile.index();
    }
    let mut message: ErrorMessage = Message::new();
    message.pair(hex.q as i64, hex.r as i64).text(" is not on the board ");
    B::SHAPE.describe(&mut message);
    let Frame { top, height, .. } = B::SHAPE.frame;
    let row = hex.r as i32 - top;
    if row < 0 || row >= height {
        message.text(": r runs from ").number(top as i64).text(" to ");
        message.number((top + height - 1) as i64).panic();
    }
    message.text(": where r is ").number(hex.r as i64);
    let (first_q, len) = B::SHAPE.span(row);
    let (mut q, mut runs) = (first_q, 0);
    while q < first_q + len {
        let start = q;
        while q < first_q + len
            && q as i16 as i32 == q
            && Tile::<B>::new(Hex::new(q as i16, hex.r)).is_some()
        {
            q += 1;
        }
        if q > start && runs < LISTED_RUNS {
            message.text(if runs == 0 { ", q runs from " } else { " and from " });
            message.number(start as i64).text(" to ").number(q as i64 - 1);
        }
        runs += (q > start) as u32;
        q += 1;
    }
    message.text(match runs {
        0 => ", it has no tile",
        1..=LISTED_RUNS => "",
        _ => ", and so on",
    });
    message.panic()
}

#[must_use]
#[track_caller]
pub const fn cell_index<B: Board>(column: i128, row: i128) -> usize {
    let mut message: ErrorMessage = Message::new();
    let Kind::Rectangle(columns, rows, offset) = B::SHAPE.kind else {
        B::SHAPE.describe(message.text("only a `rectangle` has columns and rows, and the board "));
        message.text(" is not one: give q and r, as in `tile!(Board, q = 2, r = -1)`").panic()
    };
    let has_column: bool = 0 <= column && column < columns as i128;
    match Hex::from_offset(offset, column as i32, row as i32) {
        Ok(hex) if has_column && 0 <= row && row < rows as i128 => return tile_index::<B>(hex),
        _ => message.text("column ").wide_number(column).text(", row ").wide_number(row),
    };
    B::SHAPE.describe(message.text(" is not on the board "));
    let (axis, len) = if has_column { ("rows", rows) } else { ("columns", columns) };
    message.text(": its ").text(axis).text(" run from 0 to ").number(len as i64 - 1).panic()
}

/// How many stretches of a row with holes an error lists.
const LISTED_RUNS: u32 = 4;
