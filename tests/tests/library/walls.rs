use std::collections::BTreeSet;

use fastrand::Rng;
use hex_core::{Board, Corner, Edge, HexDirection, HexSet, Obstacle, Tile, WallSet};
use hex_core::{dir, hex, route, tile, wall_set};
use proptest::prelude::*;

use crate::common::{
    Arena, Small, drain, edgy_hex, panic_message, random_set, random_tile, random_walls, seeded,
};

const PICTURE: &str = r"  o | o
 . . \ .
o . o . o
 / . / .
  o . o";
const WALLS: WallSet<Small> = wall_set!(Small, PICTURE);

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

#[test]
fn each_wall_is_stored_once() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(12);
        let (mut walls, mut model) = (WallSet::<B>::default(), BTreeSet::new());
        for round in 0..600 {
            let (tile, direction) = (random_tile::<B>(rng), HexDirection::ALL[rng.usize(..6)]);
            let (edge, inner) =
                (Edge::new(tile.hex(), direction), tile.neighbor(direction).is_some());
            if round % 3 == 0 {
                assert_eq!(walls.remove(tile, direction), model.remove(&edge));
            } else {
                assert_eq!(walls.insert(tile, direction), inner && model.insert(edge));
            }
        }
        for (tile, direction) in
            Tile::<B>::all().flat_map(|tile| HexDirection::ALL.map(|d| (tile, d)))
        {
            let expected = tile.neighbor(direction).is_none()
                || model.contains(&Edge::new(tile.hex(), direction));
            assert_eq!(walls.contains(tile, direction), expected);
        }
        assert_eq!((walls.len() as usize, walls.is_empty()), (model.len(), model.is_empty()));
        assert_eq!(drain(walls.iter()), Vec::from_iter(model.clone()));
        assert_eq!(walls.to_string().parse(), Ok(walls));

        let mut more = random_walls::<B>(rng, 20);
        model.extend(&more);
        more |= walls;
        assert_eq!([more, more | walls], [model.into_iter().collect(); 2]);
    }
    on_every_board!(check);
    assert_eq!(WallSet::<Arena>::ALL.len(), 600);
}

#[test]
fn walls_around_blocked_tiles() {
    let blocked = random_set::<Arena>(&mut Rng::with_seed(13), 20);
    let sides = blocked.iter().flat_map(|tile| HexDirection::ALL.map(|d| Edge::new(tile.hex(), d)));
    assert_eq!(WallSet::around(blocked), sides.collect());
}

#[test]
fn pictures_put_each_stroke_on_its_edge() {
    let named = [
        (hex!(0, -1), dir!(E)),
        (hex!(0, 0), dir!(NE)),
        (hex!(-1, 0), dir!(SE)),
        (hex!(0, 0), dir!(SE)),
    ];
    assert_eq!(
        WALLS,
        named.into_iter().map(|(hex, direction)| Edge::new(hex, direction)).collect()
    );
    assert_eq!(
        (WALLS.to_string(), format!("{WALLS:?}")),
        (PICTURE.into(), format!("\n{PICTURE}\n"))
    );
    for (from, to, message) in [
        ('|', "/", "line 1, column 5: unknown symbol '/': expected '|' or '.'"),
        ('\\', "/", r"line 2, column 6: unknown symbol '/': expected '\' or '.'"),
        ('o', ".", "line 1, column 3: unknown symbol '.': expected 'o'"),
        ('\\', "", "line 2, column 8: the row is too short: expected 4 symbols, found 3"),
    ] {
        assert_eq!(
            WallSet::<Small>::parse(&PICTURE.replace(from, to)).unwrap_err().to_string(),
            message
        );
    }
}

#[test]
fn routes_are_checked_step_by_step() {
    const CENTER: Tile<Small> = tile!(Small, 0, 0);
    const END: Tile<Small> = WALLS.follow(CENTER, &route!(E, NW));
    assert_eq!(END, tile!(Small, 1, -1));
    let error = WALLS.try_follow(CENTER, &route!(NW, E, E)).unwrap_err();
    assert_eq!(
        (error.index, error.from, error.direction, error.obstacle),
        (1, hex!(0, -1), dir!(E), Obstacle::Wall)
    );
    assert_eq!(error.to_string(), "step 2 of the route, E from (0, -1), hits a wall");
    assert_eq!(
        panic_message(|| WALLS.follow(CENTER, &route!(W * 2))),
        "step 2 of the route, W from (-1, 0), leaves the board"
    );
    assert!(
        panic_message(|| HexSet::EMPTY.follow(CENTER, &route!(W)))
            .ends_with("enters a blocked tile")
    );
}
