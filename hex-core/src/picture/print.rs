//! The one place that writes a picture's text.

use core::fmt::{self, Write};

use super::slots::{Lines, for_each_slot};
use crate::board::Board;

/// Writes the symbol for each slot's bit and side, with no space or line end after the last.
pub(super) fn write_picture<B: Board, const WALLS: bool>(
    f: &mut fmt::Formatter<'_>,
    symbol_at: impl Fn(u32, usize) -> Option<char>,
) -> fmt::Result {
    let column = |(q, r): (i32, i32)| if B::SHAPE.flat { 2 * q } else { 2 * q + r };
    let (mut lines, mut margin) = (Lines::<B, WALLS>::new(), i32::MAX);
    while lines.advance() {
        for_each_slot!(lines, WALLS, |_bit, _side, point| margin = margin.min(column(point)));
    }
    lines = Lines::new();
    let mut line_ends_due: Option<u32> = None;
    while lines.advance() {
        let mut written = margin;
        for_each_slot!(lines, WALLS, |bit, side, point| {
            (0..line_ends_due.replace(0).unwrap_or(0)).try_for_each(|_| f.write_char('\n'))?;
            (written..column(point)).try_for_each(|_| f.write_char(' '))?;
            f.write_char(symbol_at(bit, side).ok_or(fmt::Error)?)?;
            written = column(point) + 1;
        });
        line_ends_due = line_ends_due.map(|due| due + 1);
    }
    Ok(())
}
