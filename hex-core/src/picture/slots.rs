//! The places in a board's picture, line by line.
//!
//! A picture of walls is drawn on a grid twice as fine, whose point (2q, 2r) is a tile, and whose
//! other points lie halfway between two tiles. Pointy-top lines have equal r, and flat-top ones
//! equal `2r + q`, on either grid.
//!
//! The loops are macros, since the compiler runs them for every symbol and pays for each call.

use core::marker::PhantomData;

use super::reader::{Fault, Reader};
use super::{PictureError, PictureErrorKind};
use crate::board::{Board, Frame};

/// Runs `$body` for each slot of the current line, with the `$bit` of its tile (for an edge, the
/// earlier one), its `$side` (a place in `STORED`, or 3 for a tile), and its `$point` on the grid that is drawn.
macro_rules! for_each_slot {
    ($lines:expr, $walls:expr, |$bit:ident, $side:ident, $point:ident| $body:expr) => {{
        use $crate::board::{Bits, WORD_BITS};
        let tiles = $crate::support::array::as_slice(B::ALL_WORDS);
        let (stride, flat, word_bits) = (Bits::<B>::STRIDE, B::SHAPE.flat, WORD_BITS);
        let (count, origin) = (Bits::<B>::COUNT, B::SHAPE.bit(0, -B::SHAPE.frame.top));
        let (mut q, mut r, last_q) = $lines.points();
        while q <= last_q {
            let (bit, $side, beyond) = match (q & $walls as i32, r & $walls as i32) {
                _ if !$walls => (r * stride + q, 3usize, 0),
                (0, 0) => ((r >> 1) * stride + (q >> 1), 3, 0),
                (_, 0) => ((r >> 1) * stride + (q >> 1), 0, 1),
                (1, _) => ((r >> 1) * stride + (q >> 1) + 1, 1, stride - 1),
                _ => ((r >> 1) * stride + (q >> 1), 2, stride),
            };
            let ($bit, far) = ((bit + origin) as u32, (bit + origin + beyond) as u32);
            if $bit < count
                && far < count
                && tiles[($bit / word_bits) as usize] >> ($bit % word_bits)
                    & tiles[(far / word_bits) as usize] >> (far % word_bits)
                    & 1
                    != 0
            {
                let $point = (q, r);
                $body;
            }
            if flat {
                q += 2;
                r -= 1;
            } else {
                q += 1;
            }
        }
    }};
}

/// A cursor on the lines of a picture. It starts before the first.
pub(super) struct Lines<B, const WALLS: bool> {
    line: i32,
    board: PhantomData<B>,
}

impl<B: Board, const WALLS: bool> Lines<B, WALLS> {
    /// The least and the greatest q, then r, on the grid that is drawn.
    const BOUNDS: [i32; 4] = {
        let (Frame { left, top, width, height, .. }, fine) = (B::SHAPE.frame, WALLS as u32);
        [left << fine, (left + width - 1) << fine, top << fine, (top + height - 1) << fine]
    };

    pub(super) const fn new() -> Self {
        let [west, _, top, _] = Self::BOUNDS;
        Self { line: if B::SHAPE.flat { 2 * top + west } else { top } - 1, board: PhantomData }
    }

    /// Moves to the next line, which may have no slot, and tells whether there is one.
    pub(super) const fn advance(&mut self) -> bool {
        let [_, east, _, bottom] = Self::BOUNDS;
        self.line += 1;
        self.line <= if B::SHAPE.flat { 2 * bottom + east } else { bottom }
    }

    /// The q and r of this line's first point in the board's frame, and the q of its last.
    pub(super) const fn points(&self) -> (i32, i32, i32) {
        let ([west, east, top, bottom], line) = (Self::BOUNDS, self.line);
        if B::SHAPE.flat {
            let r = if (line - west) >> 1 < bottom { (line - west) >> 1 } else { bottom };
            return (line - 2 * r, r, if line - 2 * top < east { line - 2 * top } else { east });
        }
        let (first_q, len) = B::SHAPE.span((line - top) >> WALLS as u32);
        if WALLS {
            (2 * first_q - 1, line, 2 * (first_q + len) - 1)
        } else {
            (first_q, line, first_q + len - 1)
        }
    }

    const fn slot_count(&self) -> u32 {
        let mut slots = 0;
        for_each_slot!(self, WALLS, |_bit, _side, _point| slots += 1);
        slots
    }

    /// The error for a `fault` on this line.
    pub(super) const fn error(&self, reader: &Reader<'_>, fault: Fault) -> PictureError {
        match fault {
            Fault::Symbol(error) => error,
            Fault::RowLength(found) => {
                reader.error(PictureErrorKind::RowLength { expected: self.slot_count(), found })
            }
            Fault::RowCount(found) => {
                reader.error(PictureErrorKind::RowCount { expected: Self::row_count(), found })
            }
        }
    }

    const fn row_count() -> u32 {
        let (mut lines, mut rows) = (Self::new(), 0);
        while lines.advance() {
            rows += (lines.slot_count() > 0) as u32;
        }
        rows
    }
}

/// Reads a whole picture, running `$body` for each slot with the `$value` that `$legend` gives its
/// symbol, and then `$after` the last row. `$any` is the legend for what follows a row. It returns
/// from the caller on a fault.
macro_rules! read_picture {
    ($reader:expr, $walls:expr, $any:expr, |$bit:ident, $side:ident| $legend:expr, |$value:ident| $body:expr $(, $after:expr)?) => {
        let mut lines = $crate::picture::slots::Lines::<B, $walls>::new();
        while lines.advance() {
            $crate::picture::slots::for_each_slot!(lines, $walls, |$bit, $side, _point| {
                let $value = match $crate::picture::reader::read_symbol!($reader, $legend) {
                    Ok(value) => value,
                    Err(fault) => return Err(lines.error($reader, fault)),
                };
                $body
            });
            if let Err(fault) = $reader.end_row($any) {
                return Err(lines.error($reader, fault));
            }
        }
        $($after;)?
        if let Err(fault) = $reader.end($any) {
            return Err(lines.error($reader, fault));
        }
    };
}

pub(super) use {for_each_slot, read_picture};
