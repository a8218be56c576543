//! The explorer's reading of a level whose board it has to work out.
#![no_main]

#[path = "../../explorer/src/level.rs"]
mod level;
#[path = "../../explorer/src/outline.rs"]
mod outline;
#[path = "../../explorer/src/symbols.rs"]
mod symbols;

use level::{Level, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for kind in [None, "rectangle".parse().ok(), "rhombus".parse().ok()] {
        if let Ok(level) = Level::parse(text, &Rules { kind, ..Rules::default() }) {
            assert_eq!(level.open.len(), text.matches('.').count());
            assert_eq!(level.shape.len(), text.matches(['.', '#']).count());
            assert!(level.numbers()[level.start].is_some());
            assert_eq!(level.warning().is_some(), !text.contains('.'));
        }
    }
});
