//! Expansions raise no lint, used or not.
#![forbid(unsafe_code, unused, missing_docs, missing_debug_implementations)]
#![forbid(trivial_casts, trivial_numeric_casts, unused_qualifications, unreachable_pub)]
#![deny(warnings, long_running_const_eval)]

use hex_core::{Hex, HexMap, board, dir, hex, hexes, route, table, tile, vector};

const TWO: i128 = 2;
#[expect(non_upper_case_globals)]
const one: u8 = 1;
const LEGEND: &[(char, u8)] = &[('a', 1), ('b', 2)];

board!(pub Undocumented = triangle(3));
board!(
    #[doc(alias = "field")]
    pub Aliased = triangle(3)
);
board!(
    /// The floor.
    Arena = hexagon(TWO)
);
board!(
    #[cfg(any())]
    Absent = hexagon(1)
);

static ROWS: HexMap<Arena, i16> = table!(Arena, |t| {
    const fn row(hex: Hex) -> i16 {
        if hex.r < 0 {
            return 0;
        }
        hex.r
    }
    row(t.hex())
});

#[test]
fn every_macro_works() {
    board!(Lane = rhombus(2, 1));
    assert_eq!(table!(Lane, |t| -> usize { t.index() }).as_slice(), [0, 1]);
    assert_eq!(hex_core::hex_set!(Lane, "#."), hex_core::hex_set!(Lane, from Hex::ORIGIN.ring(0)));
    assert_eq!(hex_core::hex_map!(Lane, "ab", { 'a' => 1, 'b' => 2 }).as_slice(), [1, 2]);
    assert_eq!(hex_core::wall_set!(Lane, "o|o").len(), 1);
    assert_eq!(hex!(one, 0), hex!(1, 0));
    assert_eq!(ROWS[tile!(Arena, 0, TWO)], 2);
    assert_eq!(hex!(TWO, 0) + vector!(1, 0), Hex::ORIGIN.follow(&route!(E * TWO, E)));
    assert_eq!(hexes!(Hex::ORIGIN.ring(1))[dir!(TWO)], hex!(0, -1));
    assert_eq!(hex_core::pattern!("# #").offsets().len(), 2);
    assert_eq!(table!(from route!(E, W), |d| d.index()), [0, 3]);
    assert_eq!(
        hex_core::hex_map!(Lane, "ab", LEGEND),
        hex_core::hex_map!(Lane, { tile!(Lane, 0, 0) => 1, _ => 2 })
    );
}
