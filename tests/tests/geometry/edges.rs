use std::collections::BTreeSet;

use hex_core::{Corner, Edge, HexDirection, dir, hex};
use proptest::prelude::*;

use hex_tests::support::{edgy_hex, seeded};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_edge_is_the_same_from_both_tiles(hex in edgy_hex(), index in 0..6usize) {
        let direction = HexDirection::ALL[index];
        let edge = Edge::checked_new(hex, direction);
        prop_assert_eq!(edge.is_some(), hex.checked_neighbor(direction).is_some());
        if let Some(edge) = edge {
            let other = hex.neighbor(direction);
            prop_assert!(edge.equals(Edge::new(other, direction.opposite())));
            prop_assert_eq!(Edge::between(other, hex), Some(edge));
            prop_assert_eq!(edge.hexes(), [hex.min(other), hex.max(other)]);
            prop_assert!(Edge::checked_new(hex, direction + 1).is_none_or(|next| !next.equals(edge)));
            prop_assert!(Edge::checked_new(other, direction).is_none_or(|next| !next.equals(edge)));
        }
    }

    #[test]
    fn a_corner_is_the_same_from_all_three_tiles(hex in edgy_hex(), index in 0..6usize) {
        let direction = HexDirection::ALL[index];
        let corner = Corner::checked_new(hex, direction);
        let others = hex.checked_neighbor(direction).zip(hex.checked_neighbor(direction + 1));
        prop_assert_eq!(corner.is_some(), others.is_some());
        if let Some((corner, (right, left))) = corner.zip(others) {
            prop_assert!(corner.equals(Corner::new(right, direction + 2)));
            prop_assert_eq!(corner, Corner::new(left, direction + 4));
            prop_assert!(Corner::checked_new(hex, direction + 1).is_none_or(|next| !next.equals(corner)));
            let [a, b, c] = corner.hexes();
            prop_assert_eq!(vec![a, b, c], Vec::from_iter(BTreeSet::from([hex, right, left])));
            prop_assert_eq!(corner.edges().map(Some), [(a, b), (a, c), (b, c)].map(|(x, y)| Edge::between(x, y)));
            for ends in corner.edges().into_iter().filter_map(Edge::checked_corners) {
                prop_assert!(ends.contains(&corner) && ends[0] != ends[1]);
            }
        }
    }
}

#[test]
fn edges_join_only_adjacent_tiles() {
    assert_eq!(
        [hex!(0, 0), hex!(1, 1), hex!(2, 0)].map(|hex| Edge::between(hex!(0, 0), hex)),
        [None; 3]
    );
    assert_eq!(Edge::between(hex!(32767, 0), hex!(-32768, 0)), None);
    let ends = [dir!(SE), dir!(E)].map(|direction| Corner::new(hex!(0, 0), direction));
    assert_eq!(Edge::new(hex!(1, 0), dir!(W)).corners(), ends);
}
