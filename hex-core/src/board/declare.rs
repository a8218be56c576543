//! The shapes that `board!` declares, checked against the limits.
#![allow(clippy::missing_panics_doc, reason = "each panic is a compile error of `board!`")]

use super::frame::{Frame, Stagger};
use super::shape::Kind;
use super::{Shape, WORD_BITS, Word};
use crate::coord::{Hex, Offset};
use crate::support::message::{ErrorMessage, Message};

pub(crate) const MAX_TILES: usize = 65_535;
/// Sides run from 0, so this is the longest whose coordinates fit an `i16`.
const MAX_SIDE: i128 = 32_768;
/// A tile's bit is its index and a 16-bit gap.
const MAX_SPARE_BITS: i64 = 65_535;

impl Shape {
    /// The tiles within `radius` of the origin.
    #[must_use]
    #[track_caller]
    pub const fn hexagon(radius: i128) -> Self {
        let mut message: ErrorMessage = Message::new();
        message.text("hexagon(").wide_number(radius).text(")");
        if radius < 0 {
            message.text(" has no tiles: the radius must be from 0 to 147").panic();
        }
        let tiles =
            radius.saturating_mul(radius.saturating_add(1)).saturating_mul(3).saturating_add(1);
        check_size(&mut message, tiles, ", so the largest radius is 147");
        let (corner, across) = (-(radius as i32), 2 * radius as i32 + 1);
        Self::solid(Kind::Hexagon, Frame::leaning(corner, corner, across, across), tiles)
    }

    /// The tiles with q and r from 0 and `q + r < side`.
    #[must_use]
    #[track_caller]
    pub const fn triangle(side: i128) -> Self {
        let mut message: ErrorMessage = Message::new();
        message.text("triangle(").wide_number(side).text(")");
        if side < 1 {
            message.text(" has no tiles: the side must be from 1 to 361").panic();
        }
        let tiles = side.saturating_mul(side.saturating_add(1)) / 2;
        check_size(&mut message, tiles, ", so the longest side is 361");
        Self::solid(Kind::Triangle, Frame::leaning(0, 0, side as i32, side as i32), tiles)
    }

    /// The tiles with q in `0..width` and r in `0..height`.
    #[must_use]
    #[track_caller]
    pub const fn rhombus(width: i128, height: i128) -> Self {
        check_sides("rhombus(", width, height);
        Self::solid(
            Kind::Rhombus,
            Frame::leaning(0, 0, width as i32, height as i32),
            width * height,
        )
    }

    /// The cells of an offset grid, from (0, 0).
    #[must_use]
    #[track_caller]
    pub const fn rectangle(columns: i128, rows: i128, offset: Offset) -> Self {
        check_sides("rectangle(", columns, rows);
        let (width, height) = (columns as i32, rows as i32);
        let (climb, stagger) = match offset {
            Offset::OddR => (0, Stagger::Odd),
            Offset::EvenR => (0, Stagger::Even),
            Offset::OddQ => ((width - 1) >> 1, Stagger::None),
            Offset::EvenQ => (width >> 1, Stagger::None),
        };
        let frame = Frame { left: 0, top: -climb, width, height: height + climb, stagger };
        let mut shape = Self::solid(Kind::Rectangle(width, height, offset), frame, columns * rows);
        shape.flat = matches!(stagger, Stagger::None);
        shape.check_spare_bits(shape.bit_count as i64, shape.len);
        shape
    }

    /// The same tiles, drawn flat-top.
    #[must_use]
    pub const fn flat(self) -> Self {
        Self { flat: true, ..self }
    }

    const fn solid(kind: Kind, frame: Frame, tiles: i128) -> Self {
        let mut shape =
            Self { kind, flat: false, frame, len: tiles as usize, origin_q: 0, bit_count: 0 };
        shape.origin_q = shape.span(0).0;
        let (first_q, len) = shape.span(frame.height - 1);
        shape.bit_count = shape.bit(first_q + len, frame.height - 1) as u32;
        shape
    }

    /// The first of three steps to a board of any tiles: their bit layout. `mask` then sets their
    /// bits, and `listed` counts them. Each step sizes the arrays of the next.
    #[must_use]
    #[track_caller]
    pub const fn around(hexes: &[Hex], flat: bool) -> Self {
        let mut message: ErrorMessage = Message::new();
        let [mut first, ..] = *hexes else {
            message.text("this board has no tiles: a board has from 1 to 65,535").panic()
        };
        check_size(message.text("this board"), hexes.len() as i128, "");
        let (mut last, mut rest) = (first, hexes);
        while let [hex, others @ ..] = rest {
            if hex.r < first.r || (hex.r == first.r && hex.q < first.q) {
                first = *hex;
            } else if hex.r > last.r || (hex.r == last.r && hex.q > last.q) {
                last = *hex;
            }
            rest = others;
        }
        let frame = Frame::around(hexes, flat);
        let bits = (frame.height - 1) as i64 * frame.stride() as i64
            + (last.q as i64 - first.q as i64)
            + 1;
        let (kind, origin_q) = (Kind::Listed(&[]), first.q as i32);
        let shape = Self { kind, flat, frame, len: hexes.len(), origin_q, bit_count: bits as u32 };
        shape.check_spare_bits(bits, hexes.len());
        shape
    }

    /// The bitboard of `hexes`, which this shape is `around`.
    #[must_use]
    pub const fn mask<const N: usize>(&self, mut hexes: &[Hex]) -> [Word; N] {
        let (mut words, stride) = ([0; N], self.frame.stride());
        while let [hex, rest @ ..] = hexes {
            let bit =
                ((hex.r as i32 - self.frame.top) * stride + hex.q as i32 - self.origin_q) as u32;
            words[(bit / WORD_BITS) as usize] |= 1 << (bit % WORD_BITS);
            hexes = rest;
        }
        words
    }

    /// The board of the tiles in `mask`. A position that was listed twice is one tile.
    #[must_use]
    #[track_caller]
    pub const fn listed(self, mask: &'static [Word]) -> Self {
        let (mut len, mut rest) = (0, mask);
        while let [word, others @ ..] = rest {
            len += word.count_ones() as usize;
            rest = others;
        }
        let shape = Self { kind: Kind::Listed(mask), len, ..self };
        shape.check_spare_bits(self.bit_count as i64, len);
        shape
    }

    #[track_caller]
    const fn check_spare_bits(&self, bits: i64, tiles: usize) {
        let Frame { width, height, .. } = self.frame;
        let mut message: ErrorMessage = Message::new();
        self.describe(message.text("the board "));
        if width as i128 > MAX_SIDE || height as i128 > MAX_SIDE {
            message.text(" is too wide: it spans ").number(if width > height {
                width
            } else {
                height
            } as i64);
            message.text(" tiles, and the limit is 32,768").panic();
        }
        if bits - tiles as i64 > MAX_SPARE_BITS {
            message.text(" is too sparse: a set would have ").number(bits - tiles as i64);
            message.text(" bits that are no tile, and the limit is 65,535; ");
            message.text(match self.kind {
                Kind::Listed(_) => "move its parts closer together",
                _ => "a flat rectangle can have about 360 columns",
            });
            message.panic();
        }
    }
}

#[track_caller]
const fn check_sides(opening: &str, width: i128, height: i128) {
    let mut message: ErrorMessage = Message::new();
    message.text(opening).wide_number(width).text(", ").wide_number(height).text(")");
    if width < 1 || height < 1 {
        message.text(" has no tiles: a board has from 1 to 65,535, so the width and the ");
        message.text("height must be at least 1").panic();
    }
    check_size(&mut message, width.saturating_mul(height), "");
    if width > MAX_SIDE || height > MAX_SIDE {
        message.text(" reaches past coordinate 32767: the longest side is 32,768").panic();
    }
}

#[track_caller]
pub(crate) const fn check_size(message: &mut ErrorMessage, tiles: i128, advice: &str) {
    if tiles > MAX_TILES as i128 {
        // Past 64 bits the count may have saturated.
        if tiles > u64::MAX as i128 {
            message.text(" has too many");
        } else {
            message.text(" has ").wide_number(tiles);
        }
        message.text(" tiles: the limit is 65,535").text(advice).panic();
    }
}
