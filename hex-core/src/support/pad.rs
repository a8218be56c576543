//! Padding for values that must print whole.

use core::fmt::{self, Alignment, Write};

/// `Formatter::pad` for ASCII, except that a precision cuts nothing off: `(1` is no position.
pub(crate) fn pad_whole(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    let spare = f.width().unwrap_or(0).saturating_sub(text.len());
    let before = match f.align() {
        Some(Alignment::Right) => spare,
        Some(Alignment::Center) => spare / 2,
        Some(Alignment::Left) | None => 0,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    f.write_str(text)?;
    (before..spare).try_for_each(|_| f.write_char(fill))
}
