//! Each type on its own, as the release that added it wrote it.

use std::fmt::Debug;

use hex_core::{Action, Corner, CornerMap, Edge, EdgeMap, HexDirection, HexMap, HexSet, Layout};
use hex_core::{MotionCosts, Point, Pose, Tile, WallSet, dir, hex, tile, vector};
use serde::{Serialize, de::DeserializeOwned};

use hex_tests::support::{Small, Three};

use crate::codecs::Format;
use crate::migrations::{OldCorner, OldEdge, OldSet, OldWalls};

/// A type, a format, and what was written, which is in hexadecimal if the format is binary.
const TABLE: &str = concat!(
    include_str!("../../stored/v1/formats.tsv"),
    include_str!("../../stored/v2/formats.tsv")
);

fn rows(name: &str) -> Vec<(Format, Vec<u8>)> {
    let mut rows = Vec::new();
    for row in TABLE.lines().filter_map(|line| line.strip_prefix(name)?.strip_prefix('\t')) {
        let (label, text) = row.split_once('\t').unwrap();
        let format = Format::ALL.into_iter().find(|format| format!("{format:?}") == label).unwrap();
        let bytes = match format {
            Format::Postcard | Format::Cbor => (0..text.len())
                .step_by(2)
                .map(|at| u8::from_str_radix(&text[at..at + 2], 16).unwrap())
                .collect(),
            Format::Toml => text.replace("\\n", "\n").into(),
            _ => text.into(),
        };
        rows.push((format, bytes));
    }
    assert!(!rows.is_empty(), "{name}");
    rows
}

/// The rows in RON go through the stand-in `Old`.
fn check_through<Old, T>(name: &str, value: &T)
where
    Old: Serialize + DeserializeOwned,
    T: Serialize + DeserializeOwned + PartialEq + Debug,
{
    for (format, mut stored) in rows(name) {
        if matches!(format, Format::Ron | Format::RonNamed | Format::RonUnwrapped) {
            stored = format.save_again::<Old>(&stored);
        }
        assert_eq!(&format.read::<T>(&stored).unwrap(), value, "{name}, {format:?}");
        let had_byte_strings = format == Format::Cbor && name.ends_with("Set");
        assert_eq!(format.write(value).unwrap() != stored, had_byte_strings, "{name}, {format:?}");
    }
}

fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: &T) {
    for (format, stored) in rows(name) {
        assert_eq!(&format.read::<T>(&stored).unwrap(), value, "{name}, {format:?}");
        assert_eq!(format.write(value).unwrap(), stored, "{name}, {format:?}");
    }
}

#[test]
fn every_type_of_version_1_opens() {
    check("Hex", &hex!(2, -1));
    check("HexVector", &vector!(-32768, 300));
    check("HexDirection", &dir!(SW));
    check("Pose", &Pose::new(hex!(2, -1), dir!(NE)));
    check("Point", &Point::new(1000, -5));
    check("Layout", &Layout::new(300).with_flat_top().with_origin(Point::new(1, 2)));
    check("MotionCosts", &MotionCosts { step: 2, turn: 3 });
    check("Action", &[Action::Step, Action::TurnLeft, Action::TurnRight]);
    check("Tile", &tile!(Small, 1, -1));
    check("HexMap", &HexMap::<Small, usize>::from_fn(Tile::index));
    check_through::<OldEdge, _>("Edge", &Edge::new(hex!(0, 0), dir!(NE)));
    check_through::<OldCorner, _>("Corner", &Corner::new(hex!(0, 0), dir!(E)));
    let set = HexSet::<Three>::from_bytes(&[1, 0, b'#', 200, 16]).unwrap();
    check_through::<OldSet, _>("HexSet", &set);
    let sides = [dir!(E), dir!(NE), dir!(NW)].map(|direction| Edge::new(hex!(0, 0), direction));
    check_through::<OldWalls, _>("WallSet", &WallSet::<Small>::from_iter(sides));
}

#[test]
fn edges_and_corners_keep_their_stored_order() {
    // Every tile writes its number and the direction, the first tile last.
    let (mut edges, mut corners) =
        (EdgeMap::<Small, u8>::default(), CornerMap::<Small, u8>::default());
    for index in (0..Small::LEN).rev() {
        for direction in HexDirection::ALL {
            let key = (Tile::from_index(index).unwrap(), direction);
            edges[key] = (10 * index + direction.index()) as u8;
            corners[key] = edges[key];
        }
    }
    check("EdgeMap", &edges);
    check("CornerMap", &corners);
}
