use std::collections::BTreeSet;

use fastrand::Rng;
use hex_core::{Board, Edge, HexDirection, HexSet, Obstacle, Tile, WallSet};
use hex_core::{dir, hex, route, tile, wall_set};

use hex_tests::on_every_board;
use hex_tests::support::{
    Arena, Small, drain, panic_message, random_set, random_tile, random_walls,
};

const PICTURE: &str = r"  o | o
 . . \ .
o . o . o
 / . / .
  o . o";
const WALLS: WallSet<Small> = wall_set!(Small, PICTURE);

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
fn algebra_matches_ordered_sets_of_edges() {
    fn check<B: Board>() {
        let rng = &mut Rng::with_seed(24);
        for (p, q) in [(0, 50), (2, 2), (50, 50), (90, 100)] {
            let (a, b) = (random_walls::<B>(rng, p), random_walls::<B>(rng, q));
            let [x, y, all] = [a, b, WallSet::ALL].map(|walls| BTreeSet::from_iter(&walls));
            // Equality of the sets, and not of their lists, also catches a passage through the rim.
            let expected = [&x & &y, &x - &y, &x ^ &y, &all - &x].map(WallSet::from_iter);
            assert_eq!([a & b, a - b, a ^ b, !a], expected);
            assert_eq!([a.is_subset(b), a.is_disjoint(b)], [x.is_subset(&y), x.is_disjoint(&y)]);
        }
    }
    on_every_board!(check);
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
