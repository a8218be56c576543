//! Const evaluation computes with the target's `usize`. Built for AVR, these assertions therefore
//! run the library on 16-bit words and lengths.

use hex_core::{Board, Hex, HexDirection, HexMap, HexSet, MotionCosts, Pose, Tile, WallSet};
use hex_core::{board, dir, hex, hex_set, tile};

board!(Arena = hexagon(8));
board!(Narrow = hexagon(3));
// The largest hexagon whose tables fit 16-bit addresses.
board!(Largest = hexagon(51));

const _: () = {
    assert!(hex!(-32768, 0).line_to(hex!(32767, 1)).len() == 65_537);
    assert!(Hex::ORIGIN.ring(32767).len() == 196_602);
    assert!(Hex::ORIGIN.range(32767).len() == 3_221_127_169);
    assert!(Hex::ORIGIN.spiral(200).len() == 120_601);
    assert!(hex!(32767, 32767).distance(hex!(-32768, -32768)) == 131_070);
    assert!(Largest::LEN == 7957 && tile!(Largest, 0, 51).index() == 7956);
    assert!(!Largest::contains(hex!(0, 630 - 51)) && !Largest::contains(hex!(0, -32768)));
    assert!(tile!(Largest, 0, -51).neighbor(dir!(NW)).is_none());
    assert!(HexSet::<Largest>::ALL.len() == 7957 && WallSet::<Largest>::ALL.len() == 3 * 7957);
    assert!(matches!(
        HexSet::<Largest>::ALL.steps(tile!(Largest, -3, 50), tile!(Largest, 3, 40)),
        Some(10)
    ));
    assert!(matches!(
        hex_set!(Narrow, from hex!(0, 3).ray(dir!(NW), 3)).to_bytes(),
        [0, 0, 4, 130, 0]
    ));
};

/// A wall from the center to the southeast rim adds a step to the way past its tip.
const fn check_detour<B: Board>(radius: u32) {
    let open: HexSet<B> = hex_set!(B, from hex!(0, -1).ray(dir!(SE), 99)).complement();
    let (from, to) = (Tile::<B>::new(hex!(-1, 0)).unwrap(), Tile::new(hex!(1, 0)).unwrap());
    assert!(matches!(open.path(from, to).unwrap().directions(), hex_core::route!(NE, E, SE)));
    assert!(open.flood(from).len() == B::LEN - 1 - radius as usize);
    assert!(matches!(
        WallSet::around(open.complement()).distances(HexSet::EMPTY.with(from)).at(to),
        Some(3)
    ));
    assert!(open.cheapest_path(from, to, &HexMap::filled(u16::MAX)).unwrap().1 == 196_605);
    assert!(!open.field_of_view(from, u32::MAX).contains(to));
    let (start, costs) =
        (Pose::new(from.hex(), HexDirection::E), MotionCosts { step: 60_000, turn: 1 });
    assert!(open.plan(start, to, None, costs).unwrap().cost() == 180_003);
}

const _: () = check_detour::<Narrow>(3);
const _: () = check_detour::<Arena>(8);
