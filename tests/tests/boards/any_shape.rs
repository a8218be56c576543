//! Drawn, listed, even and flat boards.

use std::collections::BTreeSet;

use hex_core::__private::{Drawing, Shape};
use hex_core::{Board, Hex, HexMap, HexSet, Offset, Tile, WallSet};
use hex_core::{board, dir, hex, hex_map, hex_set, wall_set};
use hex_tests::geometry::{STEPS, moved, pair};
use hex_tests::support::{Even, FlatEven, FlatOdd, Islands, Moat, panic_message, scattered};

fn hexes<B: Board>() -> Vec<Hex> {
    Tile::<B>::all().map(Tile::hex).collect()
}

/// Look-ups, neighbors and pictures, against the plain set of positions.
fn check<B: Board>(given: impl IntoIterator<Item = Hex>, flat: bool) {
    let model: BTreeSet<_> = given.into_iter().map(|hex| (hex.r, hex.q)).collect();
    let expected: Vec<_> = model.iter().map(|&(r, q)| Hex { q, r }).collect();
    assert_eq!((hexes::<B>(), B::LEN), (expected.clone(), expected.len()));
    let index = |at| expected.iter().position(|hex| pair(*hex) == at);
    for tile in Tile::<B>::all() {
        for (step, direction) in STEPS.into_iter().zip(hex_core::HexDirection::ALL) {
            let at = |steps| moved(pair(tile.hex()), step, steps);
            assert_eq!(tile.neighbor(direction).map(Tile::index), index(at(1)));
            for at in [1, 2, 7, 31].map(at) {
                let found = hex_tests::geometry::hex(at).and_then(Tile::<B>::new);
                assert_eq!(found.map(Tile::index), index(at));
            }
        }
    }
    let center = expected[expected.len() / 2];
    if let Some(walk) = center.checked_range(6) {
        let near = HexSet::<B>::from_fn(|tile| tile.hex().distance(center) <= 6);
        assert_eq!(hex_set!(B, from walk), near);
    }
    let place = |(q, r)| if flat { (2 * r + q, 2 * q) } else { (r, 2 * q + r) };
    let places: BTreeSet<_> = expected.iter().map(|hex| place(pair(*hex))).collect();
    let (top, left) = (places.first().unwrap().0, places.iter().map(|at| at.1).min().unwrap());
    let set = HexSet::<B>::from_fn(|tile| tile.index() % 3 == 0);
    let mut lines = vec![String::new(); (places.last().unwrap().0 - top + 1) as usize];
    for at in places {
        let number = expected.iter().position(|hex| place(pair(*hex)) == at).unwrap();
        let line = &mut lines[(at.0 - top) as usize];
        *line = format!(
            "{line:0$}{1}",
            (at.1 - left) as usize,
            if number % 3 == 0 { '#' } else { '.' }
        );
    }
    assert_eq!(set.to_string(), lines.join("\n"));
    assert_eq!(lines.join("\n").replace(' ', "").parse(), Ok(set));
}

#[test]
fn seeded_random_shapes() {
    macro_rules! shapes {
        ($($flat:ident)?: $($seed:literal $corner:expr, $size:expr, $upright:literal;)*) => {$({
            const TILES: [Hex; 60] = scattered($seed, $corner, $size, $upright);
            board!(Random = from TILES);
            board!(FlatRandom = flat from &TILES);
            check::<Random>(TILES, false);
            check::<FlatRandom>(TILES, true);
        })*};
    }
    shapes! {:
        1 hex!(0, 0), (9, 9), false;
        2 hex!(-32768, -32768), (7, 12), false;
        3 hex!(32760, 32740), (8, 28), true;
        4 hex!(-5, -3), (3, 40), true;
        5 hex!(1000, -2001), (70, 3), true;
    }
}

#[test]
fn rectangles_are_the_cells_of_an_offset_grid() {
    fn cells(kind: Offset, width: i32, height: i32) -> impl Iterator<Item = Hex> {
        (0..width * height).map(move |n| Hex::from_offset(kind, n % width, n / width).unwrap())
    }
    board!(Map = flat rectangle(20, 20, odd));
    board!(Strip = flat rectangle(9, 1, even));
    check::<Even>(cells(Offset::EvenR, 5, 6), false);
    check::<FlatOdd>(cells(Offset::OddQ, 8, 5), true);
    check::<FlatEven>(cells(Offset::EvenQ, 6, 3), true);
    check::<Strip>(cells(Offset::EvenQ, 9, 1), true);
    assert_eq!((Map::LEN, WallSet::<Map>::ALL.len()), (400, 1200));
}

#[test]
fn walks_slices_and_flat_shapes() {
    const SLICE: &[Hex] = &[hex!(5, 5), hex!(4, 7), hex!(5, 5)];
    board!(Twice = from SLICE);
    board!(Chess = flat hexagon(2));
    board!(Fan = flat triangle(3));
    check::<Moat>(Hex::ORIGIN.ring(3), false);
    check::<Twice>(SLICE.iter().copied(), false);
    check::<Chess>(Hex::ORIGIN.range(2), true);
    check::<Fan>(Hex::ORIGIN.wedge(dir!(SE), 2), true);
    const { assert!(Islands::LEN > 300) };
}

#[test]
fn a_drawing_gives_positions_and_is_a_picture_of_its_board() {
    const CAVE: &str = "
           . .
        . # @ . .
         .   . #";
    board!(Cave = drawn(CAVE, origin = '@'));
    board!(Pair = drawn(" # #\n# #"));
    board!(Tabbed = drawn("\u{feff}\r\n\t\t ❤️ é\r\n\r\n\t\t 🐝\u{a0}#\t \r\n"));
    board!(Flower = flat drawn("
          a
        b   c
          d
        e   f
          g", origin = 'd'));
    let rock = hex_map!(Cave, CAVE, { '.' => false, '@' => false, '#' => true });
    assert_eq!(HexSet::from_map(&rock), hex_set!(Cave, from [hex!(-1, 0), hex!(1, 1)]));
    assert_eq!(
        (hexes::<Cave>()[0], Cave::LEN, Cave::contains(hex!(-1, 1))),
        (hex!(0, -1), 10, false)
    );
    assert_eq!(hexes::<Pair>(), [hex!(0, 0), hex!(1, 0), hex!(-1, 1), hex!(0, 1)]);
    assert_eq!(hexes::<Tabbed>(), [hex!(0, 0), hex!(1, 0), hex!(-1, 2), hex!(0, 2)]);
    check::<Flower>(Hex::ORIGIN.range(1), true);
    let letters = ['a', 'b', 'c', 'd', 'e', 'f', 'g'].map(|letter| (letter, letter));
    let map = HexMap::<Flower, char>::parse("a\nbc\nd\nef\ng", &letters).unwrap();
    assert_eq!(
        hex!(0, 0).neighbors().map(|hex| map.get(hex).copied().unwrap()),
        ['f', 'c', 'a', 'b', 'e', 'g']
    );
}

#[test]
fn boards_that_people_have() {
    board!(
        Panel = drawn(
            "
          o o o o
         o o o o o
        o o o o o o
         o o o o o o
          o o o o o
           o o o o"
        )
    );
    board!(Star = drawn(include_str!("../../fixtures/star.hex"), origin = '+'));
    let within = |limit: fn(i32) -> bool| {
        Hex::ORIGIN.range(8).filter(move |hex| <[i32; 3]>::from(*hex).into_iter().all(limit))
    };
    check::<Star>(within(|axis| axis <= 4).chain(within(|axis| axis >= -4)), false);
    assert_eq!((Panel::LEN, Star::LEN), (30, 121));
}

#[test]
fn flat_walls_are_drawn_flat() {
    const PICTURE: &str = r"    o
  .   .
o   -   o
  .   .
.   o   .
  \   /
o   .   o
  .   .
    o";
    board!(Flower = flat hexagon(1));
    let sides = [dir!(NW), dir!(E), dir!(SW)].map(|side| hex_core::Edge::new(hex!(0, 0), side));
    let expected = WallSet::<Flower>::from_iter(sides);
    assert_eq!((wall_set!(Flower, PICTURE), expected.to_string()), (expected, PICTURE.into()));
    assert_eq!(PICTURE.replace('-', "_").parse(), Ok(expected));
}

#[test]
fn wrong_drawings_name_the_place_and_the_fix() {
    let refusal = |text: &'static str, flat, origin| {
        panic_message(move || Drawing { text, flat, origin }.len())
    };
    for (text, start) in [
        ("# #\n# #", "line 2, column 1: '#' lies between two tiles: move it one column"),
        ("\n# #x", "line 2, column 4: 'x' lies between two tiles"),
        ("\n\t# #\n     # #", "line 3, column 6: '#' follows another number of tabs"),
        ("\n # #\n  \t# #", "line 3, column 3: a tab has no fixed width"),
        ("#\t#", "line 1, column 2: a tab has no fixed width"),
        ("e\u{301} e", "line 1, column 2: '\u{301}' (U+0301) cannot be seen on its own"),
        (" \n\t", "the drawing is blank"),
    ] {
        assert!(refusal(text, false, None).starts_with(start), "{}", refusal(text, false, None));
    }
    assert!(refusal("# #", true, None).starts_with("line 1, column 3: '#' lies between flat-top"));
    assert!(
        refusal("@ @", false, Some('@')).starts_with("line 1, column 3: '@' marks the origin a")
    );
    assert!(refusal("# #", false, Some('@')).starts_with("the drawing has no '@'"));
    let huge = format!("{0}\n {0}\n", "# ".repeat(300)).repeat(200).leak();
    assert!(refusal(huge, false, None).contains("one tile too many: the limit is 65,535"));
    assert!(refusal("# ".repeat(20_000).leak(), false, None).contains("too far from the first"));
}

#[test]
fn boards_past_the_storage_are_refused() {
    let refusal = |hexes: &'static [Hex]| panic_message(move || Shape::around(hexes, false));
    assert!(refusal(&[]).starts_with("this board has no tiles"));
    assert!(refusal(&[hex!(0, 0), hex!(300, 300)]).contains("too sparse"));
    assert!(refusal(&[hex!(-32768, 0), hex!(32767, 0)]).contains("it spans 65536 tiles"));
    assert!(refusal(&[hex!(-32768, -32768), hex!(32767, 32767)]).contains("too wide"));
    assert_eq!(Shape::rectangle(255, 257, Offset::EvenQ).len(), 65_535);
    assert_eq!(Shape::rectangle(360, 100, Offset::OddQ).len(), 36_000);
    assert!(panic_message(|| Shape::rectangle(400, 4, Offset::OddQ)).contains("about 360 columns"));
}
