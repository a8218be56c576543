//! Grids of numbers. One that is read holds the last numbers of its text, in order.
#![no_main]

use hex_core::{Hex, HexMap, Offset, board};

board!(Field = flat rectangle(2, 2, even));

libfuzzer_sys::fuzz_target!(|text: &str| {
    match HexMap::<Field, i16>::parse_grid(text) {
        Ok(map) => {
            let cell =
                |n| *map.get(Hex::from_offset(Offset::EvenQ, n % 2, n / 2).unwrap()).unwrap();
            let plain = text.replace('\u{2212}', "-");
            let has_digit = |line: &&str| line.contains(|symbol: char| symbol.is_ascii_digit());
            let rows = plain.split(['\r', '\n']).rev().filter(has_digit);
            for (row, line) in [1, 0].into_iter().zip(rows) {
                let words = line.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '-');
                // Zeros after a decimal mark are words too.
                let mut written = words.rev().filter_map(|word| word.parse::<i16>().ok());
                for value in [cell(2 * row + 1), cell(2 * row)] {
                    if value != 0 && !line.contains(['e', 'E']) {
                        assert_eq!(written.find(|number| *number != 0), Some(value));
                    }
                }
            }
        }
        Err(error) => {
            let line = text.replace("\r\n", "\n");
            let line = line.split(['\r', '\n']).nth(error.line() as usize - 1).unwrap();
            assert!(error.column() as usize <= line.chars().count() + 1, "{error}");
        }
    }
});
