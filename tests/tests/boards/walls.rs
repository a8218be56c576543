use std::collections::BTreeSet;

use fastrand::Rng;
use hex_core::{Board, Edge, HexDirection, HexSet, Obstacle, PictureErrorKind, Terrain, Tile};
use hex_core::{WallSet, board, dir, hex, route, tile, wall_set};

use hex_tests::geometry::Pair;
use hex_tests::on_every_board;
use hex_tests::search::Ground;
use hex_tests::support::*;

board!(Tube = rectangle(70, 3));
board!(Pole = rectangle(1, 5));

const PICTURE: &str = r"  o | o
 . . \ .
o . o . o
 / . / .
  o . o";
const WALLS: WallSet<Small> = wall_set!(Small, PICTURE);

/// `periods` lead to the copies of the board, if it can wrap.
fn check_walls<B: Board>(periods: &[Pair]) {
    let ground = Ground::new(&HexSet::<B>::ALL, &[], periods);
    let named = |tile: Tile<B>, direction: HexDirection| {
        let beyond = Tile::<B>::from_index(ground.beyond[tile.index()][direction.index()]?)?;
        Some(match direction {
            dir!(E) | dir!(SW) | dir!(SE) => Edge::new(tile.hex(), direction),
            _ => Edge::new(beyond.hex(), direction.opposite()),
        })
    };
    let sides = |tile: Tile<B>| HexDirection::ALL.into_iter().filter_map(move |d| named(tile, d));
    let rng = &mut Rng::with_seed(12);
    let (mut walls, mut model) = (WallSet::<B>::default(), BTreeSet::new());
    for round in 0..600 {
        let (tile, direction) = (random_tile::<B>(rng), HexDirection::ALL[rng.usize(..6)]);
        let edge = named(tile, direction);
        if round % 3 == 0 {
            assert_eq!(walls.remove(tile, direction), edge.is_some_and(|e| model.remove(&e)));
        } else {
            assert_eq!(walls.insert(tile, direction), edge.is_some_and(|e| model.insert(e)));
        }
    }
    for (tile, direction) in Tile::<B>::all().flat_map(|tile| HexDirection::ALL.map(|d| (tile, d)))
    {
        let expected =
            tile.neighbor(direction).is_none() || model.contains(&Edge::new(tile.hex(), direction));
        assert_eq!(walls.contains(tile, direction), expected);
    }
    assert_eq!((walls.len() as usize, walls.is_empty()), (model.len(), model.is_empty()));
    assert_eq!(drain(walls.iter()), Vec::from_iter(model.clone()));
    assert_eq!(walls.to_string().parse(), Ok(walls));
    assert_eq!(
        serde_json::from_str::<WallSet<B>>(&serde_json::to_string(&walls).unwrap()).unwrap(),
        walls
    );

    let mut more = random_walls::<B>(rng, 20);
    model.extend(&more);
    more |= walls;
    assert_eq!([more, more | walls], [model.into_iter().collect(); 2]);

    let blocked = random_set::<B>(rng, 20);
    let pen = WallSet::around(blocked);
    assert_eq!(BTreeSet::from_iter(&pen), blocked.iter().flat_map(sides).collect());
    let from_either_side = |tile: Tile<B>| HexDirection::ALL.map(|d| Edge::new(tile.hex(), d));
    assert_eq!(pen, blocked.iter().flat_map(from_either_side).collect());
    assert_eq!(BTreeSet::from_iter(&WallSet::<B>::ALL), Tile::all().flat_map(sides).collect());
}

#[test]
fn each_wall_is_stored_once() {
    check_walls::<Dot>(&[(1, 0), (0, 1)]);
    check_walls::<Arena>(&[(17, -8), (9, -17)]);
    check_walls::<Rectangle>(&[(6, 0), (-4, 8)]);
    check_walls::<Rhombus>(&[(7, 0), (0, 5)]);
    check_walls::<FlatEven>(&[(6, -3), (0, 3)]);
    check_walls::<Tube>(&[(70, 0)]);
    check_walls::<Pole>(&[(1, 0)]);
    check_walls::<Triangle>(&[]);
    check_walls::<Islands>(&[]);
}

#[test]
fn a_wall_on_a_seam_holds() {
    board!(World = rectangle(6, 2));
    let (east, west) = (tile!(World, 5, 0), tile!(World, 0, 0));
    let listed = wall_set!(
        World,
        "
        o . o . o . o . o . o
         . . . . . . . . . . .
          o . o . o . o . o . o
        Seam walls: (0, 0) w;
    "
    );
    assert!(listed.to_string().ends_with(". o\nseam walls: (5, 0) E"));
    for walls in [WallSet::around(west.into()), WallSet::ALL, !WallSet::EMPTY, listed] {
        let world = Terrain::new(&HexSet::ALL).with_walls(&walls).wrapping_east_west();
        assert_eq!([world.neighbor(east, dir!(E)), world.neighbor(west, dir!(W))], [None; 2]);
        assert_ne!(world.steps(east, west), Some(1));
        assert_eq!(world.try_follow(east, &route!(E)).unwrap_err().obstacle, Obstacle::Wall);
        assert_eq!(world.try_follow(east, &route!(NE)).unwrap_err().obstacle, Obstacle::Rim);
    }
    for wrong in ["(1, 0) E", "(9, 0) E", "(5, 0)", "5, 0 E", "(5, 0) E, (5, 1) E"] {
        let error = WallSet::<World>::parse(&format!("{listed}; {wrong}")).unwrap_err();
        assert_eq!(
            (error.line(), error.column(), error.kind()),
            (4, 23, PictureErrorKind::SeamWall)
        );
    }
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
