//! A drawing that reaches a macro by name, so that the macro cannot see how it was written.

/// `text`, unless its first line may have lost its indentation to a backslash after the opening
/// quote. That leaves no trace, and it matters only if another row follows.
///
/// # Panics
/// With the macro's compile error.
#[must_use]
#[track_caller]
pub const fn named_drawing(text: &str) -> &str {
    let mut rest = text.as_bytes();
    if matches!(rest, [b' ' | b'\t' | b'\r' | b'\n', ..] | [0xef, 0xbb, 0xbf, ..]) {
        return text;
    }
    while let [byte, tail @ ..] = rest {
        if matches!(byte, b'\r' | b'\n') {
            break;
        }
        rest = tail;
    }
    assert!(
        rest.trim_ascii_start().is_empty(),
        "this drawing is given by name and starts with a symbol, so its first line may have lost its \
         indentation to a backslash: begin the text with a line break that has no backslash before \
         it, or put the literal or `include_str!(..)` directly in the macro"
    );
    text
}
