//! Expansions rely on no name in the caller's scope, and shadow none.
#![no_implicit_prelude]
#![allow(dead_code, non_camel_case_types, non_upper_case_globals)]

use ::hex_core as grid;

struct Ok;
struct Some;
struct None;
struct Option;
struct Hex;
struct usize;
struct i128;
mod core {}
mod hex_core {}

macro_rules! hex {
    ($digits:literal) => {
        $digits
    };
}

const value: u8 = 1;
const index: u8 = 2;
const hex: u8 = 3;
const HEX: u8 = 4;
const SHAPE: u8 = 5;
const LEN: u8 = 6;
const home: grid::Hex = grid::Hex::new(1, 1);
const text: &str = "# .";
const legend: [(char, u8); 2] = [('a', value), ('b', index)];

grid::board!(T = rhombus(SHAPE, LEN));
grid::board!(Lane = rhombus(2, 1));

static SUMS: grid::HexMap<T, u8> = grid::table!(T, |t| t.hex().q as u8 + value + index);

#[::core::prelude::v1::test]
fn every_macro_works() {
    ::std::assert_eq!(hex!("ff"), "ff");
    ::std::assert_eq!(
        grid::hex_set!(Lane, "#."),
        grid::hex_set!(Lane, from grid::Hex::ORIGIN.ring(0))
    );
    ::std::assert_eq!(
        grid::hex_map!(Lane, "ab", { 'a' => value, 'b' => index }).as_slice(),
        [1, 2]
    );
    ::std::assert_eq!(grid::wall_set!(Lane, "o|o").len(), 1);
    ::std::assert_eq!(grid::hex!(hex, HEX), grid::Hex::new(3, 4));
    ::std::assert_eq!(SUMS[grid::tile!(T, HEX, value)], 7);
    ::std::assert_eq!(grid::route!(W * index), [grid::dir!((hex)); 2]);
    ::std::assert_eq!(grid::hexes!(grid::Hex::ORIGIN.ring(index as u32)).len(), 12);
    ::std::assert_eq!(grid::tile!(T, home), grid::tile!(T, home.q, text.len() - 2));
    ::std::assert_eq!(grid::hex_set!(Lane, text).len(), grid::pattern!(text).offsets().len() - 1);
    ::std::assert_eq!(grid::pattern!("# #").offsets().len(), 2);
    ::std::assert_eq!(grid::table!(from [value, index], |n| n + LEN), [7, 8]);
    ::std::assert_eq!(
        grid::hex_map!(Lane, "ab", legend),
        grid::hex_map!(Lane, { grid::tile!(Lane, 0, 0) => value, _ => index })
    );
}
