//! Which declaration the coordinates belong to.

use std::process::Command;

use hex_core::hex;

use crate::{level, scratch, start};

const FLOWER: &str = " . .\n. . @\n . .";

#[test]
fn the_page_and_the_command_name_the_declaration() {
    let folder = scratch("declarations");
    for (text, arguments, note) in [
        (FLOWER, &["--start", "@"][..], "board!(Level = hexagon(1)), with (0, 0) at the center."),
        (FLOWER, &["--origin", "@"], "board!(Level = drawn(TEXT, origin = '@'))."),
        (" . .\n. . .\n .", &[], "board!(Level = drawn(TEXT)), with (0, 0) at the first symbol."),
        (". .\n . .", &["--shape", "rectangle"], "board!(Level = rectangle(2, 2))."),
        (
            include_str!("../../levels/yard.tmx"),
            &[],
            "tiled!(Level = PATH) and board!(Level = flat rectangle(5, 3, even)). \
             The editor's cell (x, y) is Hex::from_offset(Offset::EvenQ, x, y).",
        ),
    ] {
        let note = format!("The coordinates are those of {note}");
        assert_eq!(level(&folder, text, arguments)["notes"], note);
        let mut command = Command::new(env!("CARGO_BIN_EXE_explorer"));
        let output =
            command.arg("level.hex").args(arguments).current_dir(&folder).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), note + "\nWrote explorer.html\n");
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
