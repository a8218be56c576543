//! The byte form of sets: each set has exactly one.
#![no_main]

use hex_core::{Board, HexSet, board};

board!(Hexagon = hexagon(3));
board!(WholeBytes = rectangle(8, 3));
board!(Wide = rhombus(70, 2));

fn check<B: Board>(bytes: &[u8]) {
    if let Ok(set) = HexSet::<B>::from_bytes(bytes) {
        assert_eq!(set.to_bytes().as_ref(), bytes);
        assert!(set.is_subset(HexSet::ALL));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check::<Hexagon>(bytes);
    check::<WholeBytes>(bytes);
    check::<Wide>(bytes);
});
