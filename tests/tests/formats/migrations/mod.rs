//! The code that the changelog gives to users, word for word.

mod as_cbor;
mod raw_bytes;
mod stand_ins;

pub use as_cbor::as_cbor;
pub use raw_bytes::list_raw_bytes;
pub use stand_ins::{OldCorner, OldEdge, OldSet, OldWalls};

#[test]
fn the_changelog_shows_the_code_that_is_tested() {
    let changelog = include_str!("../../../../CHANGELOG.md");
    for code in
        [include_str!("as_cbor.rs"), include_str!("raw_bytes.rs"), include_str!("stand_ins.rs")]
    {
        assert!(changelog.contains(&format!("```rust\n{code}```")), "{code}");
    }
}
