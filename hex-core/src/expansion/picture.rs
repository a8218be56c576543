//! The picture macros' side of parsing: a failure becomes a compile error that shows the line.
#![allow(clippy::missing_panics_doc, reason = "each panic is a macro's compile error")]

use crate::board::Board;
use crate::map::HexMap;
use crate::picture::PictureError;
use crate::support::message::ErrorMessage;

/// The longest line that an error quotes.
const QUOTED_BYTES: usize = 100;

#[track_caller]
pub const fn parsed<T: Copy>(result: Result<T, PictureError>, text: &str) -> T {
    let error: PictureError = match result {
        Ok(value) => return value,
        Err(error) => error,
    };
    let mut message: ErrorMessage = error.message();
    let line: &str = line(text, error.line());
    if error.line() > 0 && !line.is_empty() && line.len() <= QUOTED_BYTES {
        message.text("\n").text(line).text("\n");
        let mut column: u32 = 1;
        while column < error.column() {
            message.text(" ");
            column += 1;
        }
        message.text("^");
    }
    message.panic()
}

const fn line(text: &str, number: u32) -> &str {
    let (mut rest, mut current): (&[u8], u32) = (text.as_bytes(), 1);
    while current < number {
        rest = match rest {
            [b'\r', b'\n', tail @ ..] | [b'\r' | b'\n', tail @ ..] => {
                current += 1;
                tail
            }
            [_, tail @ ..] => tail,
            [] => break,
        };
    }
    let mut len: usize = 0;
    while len < rest.len() && !matches!(rest[len], b'\r' | b'\n') {
        len += 1;
    }
    match core::str::from_utf8(rest.split_at(len).0) {
        Ok(line) => line,
        Err(_) => "",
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
