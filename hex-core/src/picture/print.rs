//! The one place that writes a picture's text.

use core::fmt::{self, Write};

use crate::board::Shape;
use crate::coord::Hex;

/// How far a tile's center lies from the board's left edge, in half tiles.
pub(super) fn half_tiles_in(shape: &Shape, hex: Hex) -> i32 {
    2 * (i32::from(hex.q) - shape.top) + i32::from(hex.r)
}

/// Writes each row's symbols at their columns, with no space or line end after the last.
pub(super) fn write_rows(
    f: &mut fmt::Formatter<'_>,
    rows: impl Iterator<Item = impl Iterator<Item = (i32, char)>>,
) -> fmt::Result {
    for (number, row) in rows.enumerate() {
        if number > 0 {
            f.write_char('\n')?;
        }
        let mut written: i32 = 0;
        for (column, symbol) in row {
            (written..column).try_for_each(|_| f.write_char(' '))?;
            f.write_char(symbol)?;
            written = column + 1;
        }
    }
    Ok(())
}
