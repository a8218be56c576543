use std::collections::BTreeSet;

use fastrand::Rng;
use hex_core::{
    Board, Corner, Hex, HexDirection, Layout, PixelLayout, Point, board, hex_set, tile,
};
use hex_tests::geometry::{Pair, STEPS, moved, pair};
use hex_tests::on_every_board;
use hex_tests::support::{drain, random_set};

/// Three times its position.
fn place(corner: Corner) -> Pair {
    corner.hexes().into_iter().fold((0, 0), |sum, hex| moved(sum, pair(hex), 1))
}

#[test]
fn outlines_follow_every_border_once_with_the_set_on_the_left() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(31);
        for percent in [0, 20, 50, 80, 100] {
            let set = random_set::<B>(rng, percent);
            let tiles: BTreeSet<Pair> = set.iter().map(|tile| pair(tile.hex())).collect();
            let mut expected = Vec::new();
            for (&tile, way) in tiles.iter().flat_map(|tile| (0..6).map(move |way| (tile, way))) {
                let corner =
                    |turn: usize| moved(moved(STEPS[way], STEPS[(way + turn) % 6], 1), tile, 3);
                if !tiles.contains(&moved(tile, STEPS[way], 1)) {
                    expected.push((corner(5), corner(1)));
                }
            }
            let mut found = Vec::new();
            for outline in set.outlines() {
                let corners: Vec<_> = drain(outline).into_iter().map(place).collect();
                found.extend(corners.iter().copied().zip(corners.iter().copied().cycle().skip(1)));
            }
            found.sort_unstable();
            expected.sort_unstable();
            assert_eq!(found, expected);
        }
    }
    on_every_board!(check);
}

#[test]
fn the_rim_comes_before_the_hole_and_the_island() {
    board!(Arena = hexagon(2));
    let set = hex_set!(Arena, from Hex::ORIGIN.ring(2)).with(tile!(Arena, 0, 0));
    assert!(set.outlines().map(|outline| outline.len()).eq([30, 18, 6]));
}

#[test]
fn a_corner_lies_where_each_of_its_tiles_has_it() {
    let plain = Layout::new(37).with_origin(Point::new(5, -9));
    for (hex, way) in Hex::ORIGIN.range(3).flat_map(|hex| HexDirection::ALL.map(|way| (hex, way))) {
        let corner = Corner::new(hex, way);
        for layout in [plain, plain.with_y_up(), plain.with_flat_top()] {
            assert_eq!(layout.corner(corner), Some(layout.corners(hex).unwrap()[way]));
        }
        for layout in [PixelLayout::pointy(21, 18, 7), PixelLayout::flat(21, 18, 7)] {
            assert_eq!(layout.corner(corner), Some(layout.corners(hex).unwrap()[way]));
        }
    }
}
