//! A board's outline, as rows of tiles.

use core::fmt;

use super::frame::Frame;
use super::{WORD_BITS, Word};
use crate::coord::Offset;
use crate::support::message::Message;

/// A shape as `board!` names it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Hexagon,
    Rhombus,
    Triangle,
    /// Its columns and rows, and how they are staggered.
    Rectangle(i32, i32, Offset),
    /// Any tiles at all, as a bitboard.
    Listed(&'static [Word]),
}

/// A valid board's outline. Rows are counted from 0 at the top.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub(crate) kind: Kind,
    /// Whether it is drawn flat-top.
    pub(crate) flat: bool,
    pub(crate) frame: Frame,
    pub(crate) len: usize,
    /// The q of the first tile, which is bit 0.
    pub(crate) origin_q: i32,
    /// One more than the last tile's bit.
    pub(crate) bit_count: u32,
}

impl Shape {
    /// Their routes take 2 MiB.
    pub(crate) const MAX_ROUTED_TILES: usize = 2048;

    /// The number of tiles.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// The number of rows.
    #[must_use]
    pub const fn rows(&self) -> usize {
        self.frame.height as usize
    }

    /// Half a byte for each tile: one tile's part of a table of routes. It is empty where that table
    /// is refused, so that the compiler gets to the refusal before it asks for gigabytes.
    #[must_use]
    pub const fn route_bytes(&self) -> usize {
        if self.len > Self::MAX_ROUTED_TILES { 0 } else { self.len.div_ceil(2) }
    }

    /// The first q of `row`, and its length. A listed board's tiles are only some of those.
    #[inline]
    pub(crate) const fn span(&self, row: i32) -> (i32, i32) {
        let Frame { top, width, .. } = self.frame;
        match self.kind {
            Kind::Hexagon if row < -top => (-row, width + top + row),
            Kind::Hexagon => (top, width - top - row),
            Kind::Triangle => (0, width - row),
            Kind::Rectangle(_, rows, offset @ (Offset::OddQ | Offset::EvenQ)) => {
                // A row climbs half a cell with each column.
                let end = 2 * (rows - top - row) - matches!(offset, Offset::EvenQ) as i32;
                let first = if end < 2 * rows { 0 } else { end - 2 * rows };
                (first, if end < width { end } else { width } - first)
            }
            Kind::Rhombus | Kind::Rectangle(..) | Kind::Listed(_) => {
                (self.frame.first_q(row), width)
            }
        }
    }

    /// Whether some tile has a neighbor that no `Hex` can name.
    pub(crate) const fn touches_end_of_grid(&self) -> bool {
        let (Frame { top, height, .. }, mut row) = (self.frame, 0);
        let mut touches: bool = top == i16::MIN as i32 || top + height > i16::MAX as i32;
        while row < height {
            touches |= self.has_tile(i16::MIN as i32, row) || self.has_tile(i16::MAX as i32, row);
            row += 1;
        }
        touches
    }

    const fn has_tile(&self, q: i32, row: i32) -> bool {
        let ((first_q, len), bit) = (self.span(row), self.bit(q, row) as u32);
        first_q <= q
            && q < first_q + len
            && match self.kind {
                Kind::Listed(mask) => {
                    bit < self.bit_count
                        && mask[(bit / WORD_BITS) as usize] >> (bit % WORD_BITS) & 1 != 0
                }
                _ => true,
            }
    }

    /// Whether every cell of the frame is a tile.
    pub(crate) const fn fills_frame(&self) -> bool {
        self.len as u64 == self.frame.width as u64 * self.frame.height as u64
    }

    /// The board as `board!` spells it, to follow the words "the board".
    pub(crate) const fn describe<const N: usize>(&self, message: &mut Message<N>) {
        let Frame { top, width, height, .. } = self.frame;
        if self.flat && !matches!(self.kind, Kind::Listed(_)) {
            message.text("flat ");
        }
        match self.kind {
            Kind::Hexagon => message.text("hexagon(").number(-top as i64).text(")"),
            Kind::Triangle => message.text("triangle(").number(width as i64).text(")"),
            Kind::Rhombus => message.text("rhombus").pair(width as i64, height as i64),
            Kind::Rectangle(columns, rows, offset) => {
                let even = matches!(offset, Offset::EvenQ | Offset::EvenR);
                message.text("rectangle(").number(columns as i64).text(", ").number(rows as i64);
                message.text(if even { ", even)" } else { ")" })
            }
            Kind::Listed(_) => message.text("of ").count(self.len as u32, "tile"),
        };
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut message: Message<40> = Message::new();
        self.describe(&mut message);
        f.write_str(message.as_str())
    }
}
