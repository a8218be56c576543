use std::fmt::Debug;

use hex_core::*;
use serde::{Serialize, de::DeserializeOwned};

use crate::samples::*;

const LEGEND: [(char, u16); 3] = [('.', 0), ('~', 1), ('≈', 2)];

fn serde_forms<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: T) {
    let json = stored(&format!("{name}.json"), serde_json::to_vec(&value).unwrap());
    assert_eq!(serde_json::from_slice::<T>(&json).unwrap(), value);
    let bytes = stored(&format!("{name}.postcard"), postcard::to_allocvec(&value).unwrap());
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);
}

/// A picture as printed, and in the other ways that the grammar allows.
fn spellings(picture: &str) -> [String; 5] {
    [
        picture.into(),
        format!("\u{feff}\r\n{}\r\n\r\n", picture.replace('\n', "\r\n")),
        picture.replace('\n', "\r"),
        picture.replace(' ', ""),
        picture.replace(' ', "\t").replace('\n', " \n\n"),
    ]
}

fn board_forms<B: Board>(name: &str) {
    let (set, map, walls) = (open::<B>(), costs::<B>(), walls::<B>());
    for text in spellings(&stored_text(&format!("{name}.set.hex"), set)) {
        assert_eq!(HexSet::parse(&text), Ok(set));
    }
    for text in spellings(&stored_text(&format!("{name}.map.hex"), map.picture(&LEGEND).unwrap())) {
        assert_eq!(HexMap::parse(&text, &LEGEND), Ok(map));
    }
    for text in spellings(&stored_text(&format!("{name}.walls.hex"), walls)) {
        assert_eq!(WallSet::parse(&text), Ok(walls));
    }
    assert_eq!(HexSet::from_bytes(&stored(&format!("{name}.set.bin"), set.to_bytes())), Ok(set));
    serde_forms(name, (set, map, walls, Tile::<B>::all().last().unwrap()));
}

#[test]
fn boards_of_every_shape() {
    board_forms::<Hexagon>("hexagon");
    board_forms::<Rhombus>("rhombus");
    board_forms::<Rectangle>("rectangle");
    board_forms::<Triangle>("triangle");
}

#[test]
fn files_open_at_build_time() {
    assert_eq!(hex_set!(Rectangle, include_str!("../../stored/rectangle.set.hex")), open());
    assert_eq!(wall_set!(Triangle, include_str!("../../stored/triangle.walls.hex")), walls());
    assert_eq!(
        hex_map!(Hexagon, include_str!("../../stored/hexagon.map.hex"), { '.' => 0, '~' => 1, '≈' => 2 }),
        costs()
    );
}

#[test]
fn values_without_a_board() {
    let (at, all) = (Hex::new(-300, 7), HexDirection::ALL);
    let layout = Layout::new(300).with_origin(Point::new(1, -2));
    let values = (
        [at, Hex::new(i16::MIN, i16::MAX)],
        HexVector::new(2, -1),
        all,
        Pose::new(at, HexDirection::SW),
        all.map(|direction| Edge::new(at, direction)),
        all.map(|direction| Corner::new(at, direction)),
        Point::new(100_000, -5),
        [layout, layout.with_flat_top(), layout.with_y_up()],
        MotionCosts { step: 2, turn: 300 },
        [Action::Step, Action::TurnLeft, Action::TurnRight],
    );
    serde_forms("values", values);
}

#[test]
fn coordinates_as_text() {
    let values = (Hex::new(-300, 7), HexVector::new(2, -1), HexDirection::SW);
    let text = stored_text("values.txt", format!("{}\n{}\n{}\n", values.0, values.1, values.2));
    let lines: Vec<_> = text.lines().collect();
    assert_eq!((lines[0].parse(), lines[1].parse()), (Ok(values.0), Ok(values.1)));
    assert_eq!(lines[2].parse(), Ok(values.2));
}
