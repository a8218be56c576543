//! The board that the explorer works out, against the one that `board!` declares.

use std::fs;
use std::process::Command;

use hex_core::{Board, Hex, HexMap, HexSet, Tile, board, hex};

use crate::{explore, hexes, level, path, scratch, seen, start};

/// The level has the board's tiles, and the library's paths and sight on that board.
pub fn check<B: Board>(text: &str, arguments: &[&str], name: &str) {
    let level =
        level(&scratch(std::any::type_name::<B>().rsplit(':').next().unwrap()), text, arguments);
    assert_eq!(level["board"], name, "{text}");
    let tiles: Vec<Tile<B>> =
        hexes(&level).into_iter().map(|hex| Tile::new(hex).unwrap()).collect();
    assert_eq!(tiles.len(), B::LEN);
    let map = HexMap::<B, bool>::parse(text, &[('.', true), ('@', true), ('#', false)]).unwrap();
    let open: HexSet<B> = Tile::all().filter(|&tile| map[tile]).collect();
    let from = Tile::new(start(&level)).unwrap();
    let numbered = |numbers: Vec<usize>| numbers.iter().map(|&at| tiles[at]).collect::<Vec<_>>();
    // Of a large board, a hundred or so tiles.
    for (number, &tile) in tiles.iter().enumerate().step_by(B::LEN / 101 + 1) {
        assert_eq!(level["tiles"][number]["open"], map[tile]);
        let expected =
            open.path(from, tile).map(|path| [from].into_iter().chain(path.tiles()).collect());
        assert_eq!(path(&level, number).map(numbered), expected);
        let seen = HexSet::from_iter(numbered(seen(&level, number)));
        assert_eq!(seen, open.field_of_view(tile, u32::MAX), "from {}", tile.hex());
    }
}

#[test]
fn a_drawing_is_the_board_that_drawn_gives() {
    const ISLANDS: &str = include_str!("../../levels/islands.hex");
    const FIELD: &str = include_str!("../../levels/field.hex");
    const PASTED: &str = "\u{feff}\t\u{a0}.\u{fe0f} #\r\n\t.\u{200b}   .\r\n\r\n\t. . . .\r\n";
    const COLUMN: &str = "\n.\n\n#\n\n@";
    const RING: &str = " . .\n.   .\n . #";
    board!(Islands = drawn(ISLANDS));
    board!(Marked = drawn(ISLANDS, origin = '@'));
    board!(Field = flat drawn(include_str!("../../levels/field.hex")));
    board!(Pasted = drawn(PASTED));
    board!(Column = flat drawn(COLUMN, origin = '@'));
    board!(Ring = drawn(RING));
    check::<Islands>(ISLANDS, &["--open", ".@"], "drawn(TEXT)");
    check::<Marked>(ISLANDS, &["--origin", "@"], "drawn(TEXT, origin = '@')");
    check::<Field>(FIELD, &[], "flat drawn(TEXT)");
    check::<Pasted>(PASTED, &[], "drawn(TEXT)");
    check::<Column>(COLUMN, &["--flat", "--origin", "@"], "flat drawn(TEXT, origin = '@')");
    check::<Ring>(RING, &[], "drawn(TEXT)");
    assert_eq!(start(&level(&scratch("origin"), ISLANDS, &["--origin", "@"])), Hex::ORIGIN);
}

#[test]
fn a_printed_set_opens_on_its_board() {
    macro_rules! printed {
        ($arguments:expr, $name:literal, $($shape:tt)+) => {{
            board!(Printed = $($shape)+);
            let set: HexSet<Printed> = Tile::all().skip(2).step_by(3).collect();
            check::<Printed>(&set.to_string(), $arguments, $name);
        }};
    }
    printed!(&[], "rectangle(4, 5)", rectangle(4, 5));
    printed!(&[], "rectangle(3, 4, even)", rectangle(3, 4, even));
    printed!(&[], "rhombus(4, 3)", rhombus(4, 3));
    printed!(&[], "hexagon(2)", hexagon(2));
    printed!(&[], "flat rectangle(6, 3)", flat rectangle(6, 3));
    printed!(&[], "flat rectangle(5, 4)", flat rectangle(5, 4));
    // Its rows are a triangle's.
    printed!(&["--flat"], "flat rectangle(3, 1)", flat rectangle(3, 1));
    printed!(&[], "flat rectangle(2, 3)", flat rectangle(2, 3));
    printed!(&[], "flat rectangle(6, 3, even)", flat rectangle(6, 3, even));
    printed!(&[], "flat rectangle(5, 4, even)", flat rectangle(5, 4, even));
    printed!(&["--flat"], "flat rectangle(6, 3)", flat rectangle(6, 3));
    printed!(&["--shape", "rectangle"], "flat rectangle(5, 2, even)", flat rectangle(5, 2, even));
    printed!(&["--shape", "triangle"], "flat triangle(4)", flat triangle(4));
    printed!(&[], "flat rhombus(3, 4)", flat rhombus(3, 4));
    printed!(&["--shape", "hexagon"], "flat hexagon(2)", flat hexagon(2));
    printed!(&["--flat", "--shape", "rectangle"], "flat rectangle(4, 3, even)", flat rectangle(4, 3, even));
}

#[test]
fn indentation_tells_rows_of_one_length_apart() {
    let folder = scratch("indentation");
    for (text, arguments, board, last) in [
        ("..\n ..\n..", &[][..], "rectangle(2, 3)", hex!(0, 2)),
        (" ..\n..\n ..\n..", &[], "rectangle(2, 4, even)", hex!(-1, 3)),
        ("..\n ..\n  ..", &[], "rhombus(2, 3)", hex!(1, 2)),
        (". .\n\n . .\n\n. .", &[], "rectangle(2, 3)", hex!(0, 2)),
        (". .\n . .\n  . .", &["--shape", "rectangle"], "rectangle(2, 3)", hex!(0, 2)),
        (" . .\n. .", &[], "rectangle(2, 2)", hex!(1, 1)),
        (" . .\n. .", &["--shape", "drawn"], "drawn(TEXT)", hex!(0, 1)),
        (".   .\n  .   .", &["--flat"], "flat rectangle(4, 1)", hex!(3, -1)),
        (".   .\n  .   .", &[], "rectangle(2, 2)", hex!(1, 1)),
        (".   .\n  .   .\n.   .\n  .   .", &[], "flat rectangle(4, 2)", hex!(3, 0)),
        (
            ".   .\n  .   .\n.   .\n  .   .",
            &["--shape", "rectangle"],
            "rectangle(2, 4)",
            hex!(0, 3),
        ),
        (".   .\n  .   .\n.   .", &["--shape", "rectangle"], "rectangle(2, 3)", hex!(0, 2)),
        (". .\n . . .\n  . .", &[], "hexagon(1)", hex!(0, 1)),
    ] {
        let level = level(&folder, text, arguments);
        assert_eq!((level["board"].as_str(), hexes(&level).pop()), (Some(board), Some(last)));
    }
}

#[test]
fn a_typo_or_a_wrong_drawing_is_named() {
    let folder = scratch("typos");
    let hexagon = "  . . .\n . # . .\n. . # . .\n . . # .\n  # . .\n";
    let typo = |right: &str, wrong: &str| hexagon.replacen(right, wrong, 1);
    for (text, arguments, message) in [
        (
            typo(". . # . .", ". . # ."),
            &[][..],
            "line 3: the row has 4 symbols, not 5, or this would be hexagon(2): correct it, or add --shape drawn",
        ),
        (typo("  . . .", ". . . ."), &[], "line 1: the row has 4 symbols, not 3"),
        (typo("  # . .\n", ""), &[], "line 5: a row is missing here"),
        (typo("  . . .\n", ""), &[], "line 1: a row is missing here"),
        (typo(". # . .", ". #. . ."), &[], "line 2, column 9: the row is too long"),
        (
            typo(". . # . .", ". .  . ."),
            &[],
            "line 3, column 6: '.' lies between two tiles: move it",
        ),
        (". .\n . .\n. .\n   . .\n. .".into(), &[], "line 4: the row is out of line"),
        (".   .\n  .\n.   .\n   #".into(), &[], "line 4, column 4: '#' lies between flat-top"),
        (
            " . .\n.\t#".into(),
            &["--shape", "drawn"],
            "line 2, column 3: '#' is out of line by a tab",
        ),
        (". .\n   . .".into(), &["--shape", "drawn"], "as if it had lost its indentation"),
        (
            "@ . @".into(),
            &["--origin", "@"],
            "line 1, column 5: '@' marks the origin a second time",
        ),
        (". .".into(), &["--origin", "@"], "the drawing has no '@'"),
        (".".into(), &["--origin", "ab"], "the origin is one symbol"),
        ("@".into(), &["--origin", "@", "--shape", "hexagon"], "leave out --origin or --shape"),
        (".   .".into(), &["--flat", "--shape", "hexagon"], "not of that shape"),
        (".   .\n  .\n.   .   .".into(), &["--shape", "rectangle"], "not of that shape"),
        (". .".into(), &["--start", "@"], "the level has no '@'"),
        ("@ . @".into(), &["--start", "@"], "line 1, column 5: '@' marks the start a second time"),
        (". .".into(), &["--start", "door"], "Give Q,R, or one symbol"),
        (". @".into(), &[], "If it marks (0, 0), add --origin '@'"),
        (".\n\n.\n\n.".into(), &[], "--shape drawn or --flat"),
        (format!(".{}.", " ".repeat(131_071)), &["--shape", "drawn"], "too large"),
    ] {
        let error = explore(&folder, text.as_bytes(), arguments).unwrap_err();
        assert!(error.contains(message), "{text}\n{error}");
    }
    let notched = level(&folder, &typo(". . # . .", ". . # ."), &["--shape", "drawn"]);
    let holed = level(&folder, &typo(". . # . .", ". .   . ."), &[]);
    assert_eq!([hexes(&notched).len(), hexes(&holed).len()], [18, 18]);
}

#[test]
fn a_doubtful_board_gets_a_warning() {
    let folder = scratch("doubts");
    for (text, warning) in [
        (" . .\n. .", "by its rows this is rectangle(2, 2), but it is drawn as another board"),
        (" . .\n. . .\n .", "line 3: the row has 1 symbol, not 2, or this would be hexagon(1)"),
    ] {
        fs::write(folder.join("level.hex"), text).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_explorer"));
        let output = command.arg("level.hex").current_dir(&folder).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success() && said.contains(warning), "{said}");
    }
}
