//! The code that the changelog gives to users, word for word.

mod hex_digits;
mod old_or_new;
mod raw_bytes;
mod stand_ins;

pub use hex_digits::OldDigits;
pub use old_or_new::old_or_new;
pub use raw_bytes::list_raw_bytes;
pub use stand_ins::{OldCorner, OldEdge, OldSet, OldWalls};

#[test]
fn the_changelog_shows_the_code_that_is_tested() {
    let changelog = include_str!("../../../../CHANGELOG.md");
    for code in [
        include_str!("hex_digits.rs"),
        include_str!("old_or_new.rs"),
        include_str!("raw_bytes.rs"),
        include_str!("stand_ins.rs"),
    ] {
        assert!(changelog.contains(&format!("```rust\n{code}```")), "{code}");
    }
}
