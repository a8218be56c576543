//! The explorer's reading of a drawing or a picture, with each kind of option.
#![no_main]

#[path = "../../../examples/explorer/src/level/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the command line's parts go unused")]
mod level;

use level::{Kind, Level, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let shaped = |kind: Kind| Rules { kind: Some(kind), ..Rules::default() };
    for rules in [
        Rules::default(),
        shaped(Kind::Rectangle),
        shaped(Kind::Drawn),
        Rules { flat: true, ..shaped(Kind::Hexagon) },
        Rules { origin: Some('@'), ..Rules::default() },
    ] {
        let Ok(level) = Level::parse(text, &rules) else { continue };
        let numbers = level.numbers();
        assert!(numbers[level.start].is_some());
        assert!(level.cells.iter().zip(0..).all(|(cell, at)| numbers[cell.tile] == Some(at)));
        assert_eq!(level.open.len(), text.matches(['.', '@']).count());
        assert_eq!(level.cells.len(), text.matches(['.', '@', '#']).count());
    }
});
