//! Pictures of sets and walls: what parses must print as the same symbols in the same rows.
#![no_main]

use std::fmt::Display;

use hex_core::{Board, HexSet, PictureError, PictureErrorKind, WallSet, board};

board!(Hexagon = hexagon(1));
board!(Rectangle = rectangle(2, 3));
board!(Triangle = triangle(2));

fn rows(text: &str) -> Vec<String> {
    let bare: String = text.replace([' ', '\t', '\u{feff}'], "");
    bare.split(['\r', '\n']).filter(|row| !row.is_empty()).map(String::from).collect()
}

fn check(text: &str, parsed: Result<impl Display, PictureError>) {
    match parsed {
        Ok(picture) => assert_eq!(rows(&picture.to_string()), rows(text)),
        Err(error) => {
            assert!(error.to_string().starts_with("line "));
            if let PictureErrorKind::UnknownSymbol(symbol) = error.kind() {
                let plain: String = text.replace("\r\n", "\n").replace('\u{feff}', "");
                let line: &str = plain.split(['\r', '\n']).nth(error.line() as usize - 1).unwrap();
                assert_eq!(line.chars().nth(error.column() as usize - 1), Some(symbol));
            }
        }
    }
}

fn check_board<B: Board>(text: &str) {
    check(text, HexSet::<B>::parse(text));
    check(text, WallSet::<B>::parse(text));
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check_board::<Hexagon>(text);
    check_board::<Rectangle>(text);
    check_board::<Triangle>(text);
});
