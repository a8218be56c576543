//! Which declaration the coordinates belong to, and how to get those of another.

use std::process::Command;

use hex_core::hex;

use crate::{level, scratch, start};

const FLOWER: &str = " . .\n. . @\n . .";

#[test]
fn the_page_and_the_command_name_the_declaration() {
    let folder = scratch("declarations");
    for (text, arguments, notes) in [
        (". .\n . .\n. .", &[][..], &["board!(Level = rectangle(2, 3))."][..]),
        (FLOWER, &["--origin", "@"], &["board!(Level = drawn(TEXT, origin = '@'))."]),
        (
            FLOWER,
            &["--start", "@"],
            &[
                "board!(Level = hexagon(1)), with (0, 0) at the center.",
                "board!(Level = drawn(TEXT)), with (0, 0) at the first symbol, use --shape drawn.",
                "board!(Level = drawn(TEXT, origin = '@')), use --origin '@'.",
            ],
        ),
        (
            FLOWER,
            &["--open", ".@", "--shape", "hexagon"],
            &["hexagon(1)", "use --shape drawn.", "use --origin '@' and no --shape."],
        ),
        (" . .\n. @ .\n . .", &["--start", "@"], &["hexagon(1)", "use --shape drawn."]),
        (
            "  .\n.   .\n  .\n.   .\n  .",
            &[],
            &[
                "flat drawn(TEXT)",
                "flat hexagon(1)), with (0, 0) at the center, use --shape hexagon.",
            ],
        ),
        (
            "  .   .\n.   .\n  .   .\n.   .",
            &[],
            &[
                "flat rectangle(4, 2, even)",
                "use --shape drawn.",
                "rectangle(2, 4)), use --shape rectangle.",
            ],
        ),
        (
            include_str!("../../levels/yard.tmx"),
            &[],
            &["tiled!(Level = PATH) and board!(Level = flat rectangle(5, 3, even)).", "EvenQ"],
        ),
    ] {
        let level = level(&folder, text, arguments);
        let mut command = Command::new(env!("CARGO_BIN_EXE_explorer"));
        let output =
            command.arg("level.hex").args(arguments).current_dir(&folder).output().unwrap();
        let said = String::from_utf8(output.stdout).unwrap();
        let lines: Vec<&str> = said.lines().filter(|line| !line.starts_with("Wrote")).collect();
        assert_eq!(level["notes"], lines.join(" "));
        assert_eq!(lines.len(), notes.len(), "{said}");
        assert!(lines.iter().zip(notes).all(|(line, note)| line.contains(note)), "{said}");
    }
}

#[test]
fn a_symbol_marks_the_start_and_moves_no_coordinate() {
    let folder = scratch("start-symbol");
    for (text, arguments, expected) in [
        (FLOWER, &["--start", "@"][..], hex!(1, 0)),
        (FLOWER, &["--start", "@", "--shape", "drawn"], hex!(1, 1)),
        (FLOWER, &["--start", "@", "--origin", "@"], hex!(0, 0)),
        ("S . @", &["--start", "S", "--origin", "@"], hex!(-2, 0)),
        ("< . .", &["--start", "<"], hex!(0, 0)),
    ] {
        assert_eq!(start(&level(&folder, text, arguments)), expected, "{arguments:?}");
    }
}
