use std::collections::BTreeMap;

use hex_core::{Board, HexDirection, HexMap, Tile};
use hex_tests::geometry::{STEPS, pair};
use hex_tests::support::*;

fn check<B: Board>(wire: &dyn Fn(HexDirection, HexDirection) -> Vec<Tile<B>>) {
    for (along, onward) in (0..6).flat_map(|way| [1, 2, 4, 5].map(|turn| (way, (way + turn) % 6))) {
        // Each position as so many steps along, and so many onward.
        let (a, o) = (STEPS[along], STEPS[onward]);
        let mut lines = BTreeMap::<_, BTreeMap<_, _>>::new();
        for tile in Tile::<B>::all() {
            let ((q, r), sign) = (pair(tile.hex()), a.0 * o.1 - a.1 * o.0);
            lines
                .entry((a.0 * r - a.1 * q) * sign)
                .or_default()
                .insert((q * o.1 - r * o.0) * sign, tile);
        }
        let mut expected = Vec::new();
        for (number, line) in lines.values().enumerate() {
            if number % 2 == 0 {
                expected.extend(line.values());
            } else {
                expected.extend(line.values().rev());
            }
        }
        let wire = wire(HexDirection::ALL[along], HexDirection::ALL[onward]);
        assert_eq!(wire, expected);
        let numbers = HexMap::from_order(&wire);
        assert!(wire.iter().map(|&tile| numbers[tile]).eq(0..B::LEN as u16));
    }
}

#[test]
fn a_wire_runs_back_and_forth_from_any_corner() {
    macro_rules! check {
        ($($board:ident)*) => {$(
            check::<$board>(&|along, onward| Tile::back_and_forth::<{ $board::LEN }>(along, onward).to_vec());
        )*};
    }
    check!(Dot Arena Rhombus Rectangle Triangle Column Row FlatOdd FlatEven Moat Islands Reef);
}
