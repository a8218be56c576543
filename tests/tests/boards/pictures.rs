use fastrand::Rng;
use hex_core::{
    Board, HexMap, HexSet, PictureErrorKind, Tile, WallSet, hex, hex_map, hex_set, tile,
};

use hex_tests::on_every_board;
use hex_tests::support::{Dot, Rectangle, Small, panic_message, random_set};

const WALLS: HexSet<Small> = HexSet::EMPTY.with(tile!(Small, 1, -1)).with(tile!(Small, -1, 0));

#[test]
fn sets_print_as_they_lie() {
    assert_eq!(WALLS.to_string(), " . #\n# . .\n . .");
    assert_eq!(format!("{WALLS:?}"), "\n . #\n# . .\n . .\n");
    let column: HexSet<Rectangle> = HexSet::from_fn(|tile| tile.hex().q == 0);
    assert!(column.to_string().starts_with("# . . . . .\n # . . . . .\n. # . . . .\n"));
}

#[test]
fn files_as_editors_save_them() {
    let continued = hex_set!(
        Small,
        "\
        . #
       # . .
        . ."
    );
    assert_eq!(
        [continued, hex_set!(Small, include_str!("../../fixtures/windows.hex"))],
        [WALLS; 2]
    );
    for text in [".#\n#..\n..", ".#\r#..\r..\r", "\u{feff}\n\n\t. #  \r\n \r\n#..\n..\n\n \t"] {
        assert_eq!(text.parse(), Ok(WALLS), "{text:?}");
    }
}

#[test]
fn what_cannot_be_seen_is_no_symbol() {
    for mark in ['\u{a0}', '\u{200b}', '\u{fe0f}', '\u{2003}', '\u{3000}', '\u{200e}'] {
        let text = format!("{mark}.#{mark}\n{mark}\n#{mark}..\n..{mark}\n{mark}");
        assert_eq!(text.parse(), Ok(WALLS), "{text:?}");
        let walls = format!("{}{mark}\n", WallSet::around(WALLS)).replace(' ', &mark.to_string());
        assert_eq!(walls.parse(), Ok(WallSet::around(WALLS)));
    }
    let hearts = hex_map!(Small, "❤️❤\n☁️❤️☁️\n☁☁️", { '❤' => 1, '☁' => 0 });
    assert_eq!(hearts.as_slice(), [1, 1, 0, 1, 0, 0, 0]);
}

/// What the macros say. They call this hidden reader, which only here can be run at run time.
#[test]
fn compile_errors_point_at_the_symbol() {
    use hex_core::__private::Picture;
    let refusal = |text: &str| {
        panic_message(|| Picture::<HexMap<Small, u8>>::read(text, &[('.', 0), ('🐝', 1), ('❤', 2)]))
    };
    assert!(refusal("..\n\t\t. x .").ends_with("\n\t\t. x .\n\t\t  ^"));
    assert!(refusal("..\n🐝❤️x").ends_with("\n🐝❤️x\n   ^"));
    let far = refusal(&format!("{}. x", " ".repeat(500)));
    assert!(far.starts_with("line 1, column 503") && far.ends_with(&format!("x\n{:>61}", '^')));
    let (row, rows) = (".".repeat(100_000), "..\n...\n".to_string() + &"..\n".repeat(30_000));
    assert!(refusal(&row).contains("expected 2 symbols, found 100000"));
    assert!(refusal(&rows).contains("expected 3 rows, found 30002"));
    assert!(refusal(&format!("...\n{rows}")).contains("expected 2 symbols, found 3"));
    assert!(
        refusal(&"\n".repeat(1 << 20)).starts_with("this text has 1048576 bytes, far more than")
    );
    assert!(HexSet::<Small>::parse(&row).unwrap_err().to_string().ends_with("found 100000"));
}

#[test]
fn any_char_can_be_a_symbol() {
    const QUOTE: char = '"';
    static MAP: HexMap<Small, u8> = hex_map!(Small, "é€\n🐝\0\u{a0}\n\"\u{10ffff}", {
        'é' => 0, '€' => 1, '🐝' => 2, '\0' => 3, '\u{a0}' => 4, QUOTE => 5, '\u{10ffff}' => 2 + 4,
    },);
    assert_eq!(MAP.as_slice(), [0, 1, 2, 3, 4, 5, 6]);
}

#[test]
fn printed_pictures_parse_back() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(5);
        let set = random_set::<B>(rng, 40);
        assert_eq!(set.to_string().parse(), Ok(set));
        let legend = [('a', 0), ('≈', 1), ('🐝', 2), ('b', 0)];
        let map = HexMap::<B, u8>::from_fn(|_| rng.u8(..3));
        assert_eq!(HexMap::parse(&map.picture(&legend).unwrap().to_string(), &legend), Ok(map));
    }
    on_every_board!(check);
}

#[test]
fn errors_name_the_place_and_what_was_expected() {
    for (text, message) in [
        ("", "line 1, column 1: too few rows: expected 3 rows, found 0"),
        ("..\r\n...\r\n", "line 3, column 1: too few rows: expected 3 rows, found 2"),
        ("..\n...\n..\n\n #\nxx", "line 5, column 2: too many rows: expected 3 rows, found 5"),
        ("..\n . .  \n..", "line 2, column 5: the row is too short: expected 3 symbols, found 2"),
        (
            "\n. . # #\n...\n..",
            "line 2, column 5: the row is too long: expected 2 symbols, found 4",
        ),
        ("\u{feff}.x", "line 1, column 2: unknown symbol 'x': expected '#' or '.'"),
        ("..\r\t.\u{a0}é", "line 2, column 4: unknown symbol 'é' (U+00E9): expected '#' or '.'"),
        (
            "..\u{200d}\n...\n..",
            "line 1, column 3: unknown symbol '\u{200d}' (U+200D): expected '#' or '.'",
        ),
        ("..\n...\n..\n\x1a", "line 4, column 1: unknown symbol U+001A: expected '#' or '.'"),
        ("🐝", "line 1, column 1: unknown symbol '🐝' (U+1F41D): expected '#' or '.'"),
        ("\u{10a0}", "line 1, column 1: unknown symbol '\u{10a0}' (U+10A0): expected '#' or '.'"),
        ("\x1b", "line 1, column 1: unknown symbol U+001B: expected '#' or '.'"),
    ] {
        assert_eq!(HexSet::<Small>::parse(text).unwrap_err().to_string(), message);
    }
    let error = HexMap::<Small, ()>::parse("éé\néé?", &[('é', ())]).unwrap_err();
    assert_eq!(
        (error.line(), error.column(), error.kind()),
        (2, 3, PictureErrorKind::UnknownSymbol('?'))
    );
}

#[test]
fn faults_in_a_legend() {
    let refusal = |symbols: &str| {
        let legend: Vec<_> = symbols.chars().zip(0..).collect();
        HexMap::<Dot, u8>::parse("?", &legend).unwrap_err().to_string()
    };
    assert_eq!(refusal(""), "the legend lists no symbol");
    assert_eq!(refusal("aba"), "the legend lists 'a' twice");
    assert_eq!(refusal("a "), "the legend lists ' ', but white space means nothing in a picture");
    assert!(refusal("\n").starts_with("the legend lists U+000A"));
    assert!(refusal("abc").ends_with("expected 'a', 'b' or 'c'"));
    assert!(
        refusal("abcdefgh").ends_with("expected 'a', 'b', 'c', 'd', 'e', 'f' or 2 other symbols")
    );

    let map = HexMap::<Small, usize>::from_fn(Tile::index);
    let fault = |legend| map.picture(legend).err().map(|error| error.kind());
    assert_eq!(fault(&[('a', 0)]), Some(PictureErrorKind::NoSymbol(hex!(1, -1))));
    assert_eq!(fault(&[('a', 0), ('a', 1)]), Some(PictureErrorKind::DuplicateSymbol('a')));
}

#[test]
fn junk_is_an_error_unless_it_is_a_picture() {
    let rng = &mut Rng::with_seed(6);
    let alphabet = ['.', '.', '.', '#', '#', '#', '\n', '\n', '\r', ' ', '\u{feff}', 'é'];
    let mut accepted = 0;
    for _ in 0..60_000 {
        let text: String = (0..rng.usize(8..13)).map(|_| alphabet[rng.usize(..12)]).collect();
        let clean = text.replace([' ', '\u{feff}'], "");
        let rows: Vec<_> = clean.split_whitespace().map(str::len).collect();
        let is_picture = rows == [2, 3, 2] && clean.is_ascii();
        assert_eq!(HexSet::<Small>::parse(&text).is_ok(), is_picture, "{text:?}");
        assert!(WallSet::<Small>::parse(&text).is_err());
        accepted += u32::from(is_picture);
    }
    assert!(accepted > 0);
}
