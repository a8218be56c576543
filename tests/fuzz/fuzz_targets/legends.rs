//! Maps, with the legend's symbols before a `=` and the picture after it.
#![no_main]

use hex_core::{HexMap, board};

board!(Triangle = triangle(2));

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (symbols, text) = input.split_once('=').unwrap_or((".#", input));
    let legend: Vec<(char, char)> = symbols.chars().map(|symbol: char| (symbol, symbol)).collect();
    match HexMap::<Triangle, char>::parse(text, &legend) {
        Ok(map) => {
            let written: String = text.replace([' ', '\t', '\r', '\n', '\u{feff}'], "");
            assert_eq!(String::from_iter(map.as_slice()), written);
            assert_eq!(HexMap::parse(&map.picture(&legend).unwrap().to_string(), &legend), Ok(map));
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
