//! Positions, offsets and directions from text.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use hex_core::{Hex, HexDirection, HexVector};

fn check<T: FromStr<Err: Display> + Debug + PartialEq>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(format!("{value:?}").parse().ok(), Some(value)),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<Hex>(text);
    check::<HexVector>(text);
    check::<HexDirection>(text);
});
