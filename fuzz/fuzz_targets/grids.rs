//! Grids of numbers. One that is read holds the numbers of its text, in order.
#![no_main]

use hex_core::{Hex, HexMap, Offset, board};

board!(Field = flat rectangle(2, 2, even));

libfuzzer_sys::fuzz_target!(|text: &str| {
    match HexMap::<Field, i16>::parse_grid(text) {
        Ok(map) => {
            let cell =
                |n| *map.get(Hex::from_offset(Offset::EvenQ, n % 2, n / 2).unwrap()).unwrap();
            let plain = text.replace('\u{2212}', "-");
            let words = plain.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '-');
            let written: Vec<i16> =
                words.filter(|word| !word.is_empty()).map(|word| word.parse().unwrap()).collect();
            let read: Vec<i16> = (0..4).map(cell).collect();
            // Zeros after a decimal mark are words too.
            let nonzero = |all: &[i16]| all.iter().copied().filter(|n| *n != 0).collect::<Vec<_>>();
            assert_eq!(nonzero(&read), nonzero(&written));
            assert!(written.len() > 4 || read == written);
        }
        Err(error) => {
            let line = text.replace("\r\n", "\n");
            let line = line.split(['\r', '\n']).nth(error.line() as usize - 1).unwrap();
            assert!(error.column() as usize <= line.chars().count() + 1, "{error}");
        }
    }
});
