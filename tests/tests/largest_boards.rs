//! Boards at the limit. Apart from the other tests, since their tables take seconds to build.

use hex_core::{Board, Hex, HexDirection, HexMap, Tile, board, hex, table, tile};

board!(Hexagon = hexagon(147));
board!(Full = rectangle(255, 257));
board!(Tall = rectangle(1, 32768));
board!(Long = rhombus(32768, 1));
board!(Triangle = triangle(361));

fn check<B: Board>(len: usize, last: Hex) {
    assert_eq!((B::LEN, Tile::<B>::all().last().map(Tile::hex)), (len, Some(last)));
    for tile in Tile::<B>::all() {
        assert_eq!(Tile::new(tile.hex()), Some(tile));
        for direction in HexDirection::ALL {
            let expected = tile.hex().checked_neighbor(direction).and_then(Tile::new);
            assert_eq!(tile.neighbor(direction), expected);
        }
    }
}

#[test]
fn every_tile_is_a_valid_hex() {
    check::<Hexagon>(65_269, hex!(0, 147));
    check::<Full>(65_535, hex!(126, 256));
    check::<Tall>(32_768, hex!(-16383, 32767));
    check::<Long>(32_768, hex!(32767, 0));
    check::<Triangle>(65_341, hex!(0, 360));
}

#[test]
fn all_pairs_at_radius_12_need_no_lint_allowed() {
    board!(Twelve = hexagon(12));
    static APART: HexMap<Twelve, HexMap<Twelve, u8>> =
        table!(Twelve, |a| table!(Twelve, |b| a.hex().distance(b.hex()) as u8));
    assert_eq!(APART[tile!(Twelve, -12, 0)][tile!(Twelve, 0, 12)], 24);
}
