//! The board that the explorer reads, against the one that `board!` declares.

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
    check::<Field>(FIELD, &["--flat"], "flat drawn(TEXT)");
    check::<Pasted>(PASTED, &[], "drawn(TEXT)");
    check::<Column>(COLUMN, &["--flat", "--origin", "@"], "flat drawn(TEXT, origin = '@')");
    check::<Ring>(RING, &[], "drawn(TEXT)");
    assert_eq!(start(&level(&scratch("origin"), ISLANDS, &["--origin", "@"])), Hex::ORIGIN);
}

#[test]
fn a_printed_set_opens_on_its_board() {
    macro_rules! printed {
        ($arguments:expr, $name:expr, $($shape:tt)+) => {{
            board!(Printed = $($shape)+);
            let set: HexSet<Printed> = Tile::all().skip(2).step_by(3).collect();
            check::<Printed>(&set.to_string(), $arguments, $name);
        }};
    }
    macro_rules! shaped {
        ($name:literal, $kind:ident $size:tt) => {
            printed!(&["--shape", stringify!($kind)], $name, $kind $size);
            printed!(&["--shape", stringify!($kind), "--flat"], concat!("flat ", $name), flat $kind $size);
        };
    }
    shaped!("rectangle(4, 5)", rectangle(4, 5));
    shaped!("rectangle(5, 4, even)", rectangle(5, 4, even));
    shaped!("rectangle(3, 1)", rectangle(3, 1));
    shaped!("rhombus(4, 3)", rhombus(4, 3));
    shaped!("triangle(4)", triangle(4));
    shaped!("hexagon(2)", hexagon(2));
    printed!(&[], "hexagon(2)", hexagon(2));
    printed!(&["--flat"], "flat hexagon(2)", flat hexagon(2));
    // These have (0, 0) at their first symbol, as a drawing does.
    printed!(&[], "drawn(TEXT)", rectangle(3, 4, even));
    printed!(&[], "drawn(TEXT)", triangle(3));
    printed!(&["--flat"], "flat drawn(TEXT)", flat rectangle(6, 3));
}

#[test]
fn only_a_shape_lets_columns_be_ignored() {
    let folder = scratch("pictures");
    let widest = format!("{}\n", ".".repeat(128)).repeat(3);
    for (text, shape, board, last) in [
        ("..\n..\n..", "rectangle", "rectangle(2, 3)", hex!(0, 2)),
        (". .\n . .\n  . .", "rectangle", "rectangle(2, 3)", hex!(0, 2)),
        ("\u{feff}.\t#\r\n\r\n\t...\r\n..\r\n", "hexagon", "hexagon(1)", hex!(0, 1)),
        ("...\n..\n.", "triangle", "triangle(3)", hex!(0, 2)),
        (&widest, "rhombus", "rhombus(128, 3)", hex!(127, 2)),
        (&".\n".repeat(128), "rectangle", "rectangle(1, 128)", hex!(-63, 127)),
    ] {
        let level = level(&folder, text, &["--shape", shape]);
        assert_eq!((level["board"].as_str(), hexes(&level).pop()), (Some(board), Some(last)));
        if !text.starts_with(". .") {
            let error = explore(&folder, text.as_bytes(), &[]).unwrap_err();
            assert!(error.contains("--flat") && error.contains("--shape"), "{error}");
        }
    }
}

#[test]
fn an_emoji_is_one_symbol_with_or_without_its_selector() {
    let text = " ❤\u{fe0f} ⬜\n⬜\u{fe0f} ❤ ⬜";
    let level = level(&scratch("emoji"), text, &["--walls", "❤\u{fe0f}", "--open", "⬜"]);
    let is_open = level["tiles"].as_array().unwrap().iter().map(|tile| tile["open"] == true);
    assert_eq!(is_open.collect::<Vec<_>>(), [false, true, true, false, true]);
}

#[test]
fn a_wrong_drawing_or_picture_is_named() {
    let folder = scratch("typos");
    for (text, arguments, message) in [
        (". .\n. .", &[][..], "level.hex: line 2, column 1: '.' lies between two tiles"),
        (".   .\n  .", &[], "Give --flat only if its tiles are flat-top"),
        (".   .\n  .", &[], "level.hex: give --flat, since"),
        (".   .\n  .", &["--shape", "hexagon"], "level.hex: give --flat, since"),
        (".   .\n  . .", &[], "for flat-top tiles, give --flat"),
        (". .", &["--origin", "@"], "or leave --origin out"),
        (". .", &["--flat"], "line 1, column 3: '.' lies between flat-top tiles"),
        (" . .\n.\t#", &["--shape", "drawn"], "line 2, column 2: a tab has no fixed width"),
        (" . .\n. x .", &[], "line 2, column 3: 'x' is an unknown symbol: list it in --walls"),
        (". .\r\n e\u{301}", &["--walls", "e"], "line 2, column 3: '\u{301}' (U+0301) cannot be"),
        ("", &[], "the drawing is blank"),
        ("\n", &["--shape", "hexagon"], "the drawing is blank"),
        ("@ . @", &["--origin", "@"], "line 1, column 5: '@' marks the origin a second time"),
        (". .", &["--origin", "@"], "the drawing has no '@'"),
        (".", &["--origin", "ab"], "expected one symbol"),
        ("@", &["--origin", "@", "--shape", "hexagon"], "leave out --origin or --shape"),
        (".   .", &["--flat", "--shape", "hexagon"], "not of that shape"),
        (
            "..\n\n..\n..",
            &["--shape", "hexagon"],
            "line 3: this row of hexagon(1) has 3 tiles, not 2",
        ),
        ("..\n...", &["--shape", "hexagon"], "hexagon(1) has 3 rows, and the file 2"),
        ("..\n...\n...", &["--shape", "rhombus"], "line 1: this row of rhombus(3, 3) has 3 tiles"),
        (". .", &["--start", "@"], "the level has no '@'"),
        ("@ . @", &["--start", "@"], "line 1, column 5: '@' marks the start a second time"),
        (". .", &["--start", "door"], "Give Q,R, or one symbol"),
        (&format!(".{}.", " ".repeat(999)), &[], "too large"),
        (&".".repeat(193), &["--shape", "rhombus"], "too large"),
        (&".\n".repeat(16_000), &["--shape", "triangle"], "too large"),
    ] {
        let error = explore(&folder, text.as_bytes(), arguments).unwrap_err();
        assert!(error.contains(message), "{text}\n{error}");
    }
}
