//! serde in the formats that firmware and its tools use.
#![cfg(feature = "formats")]

mod codecs;

use std::collections::BTreeMap;
use std::fmt::Debug;

use hex_core::{Action, Corner, Edge, Hex, HexMap, HexSet, Layout, MotionCosts, Point, Pose, Tile};
use hex_core::{CornerMap, EdgeMap, WallSet, board, dir, hex, tile, vector};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use codecs::Format;

board!(Small = hexagon(1));
board!(Three = hexagon(3));
board!(Square = rhombus(8, 8));
board!(Huge = hexagon(110));

/// A type, a format, and what its first release wrote. These lines never change. The sets of 0.1.0
/// through serde-json-core were not JSON and could not be read, so they are not here.
const FIXTURE: &str = concat!(
    include_str!("../../stored/v1/formats.tsv"),
    include_str!("../../stored/v2/formats.tsv")
);

fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: &T) {
    for format in Format::ALL {
        let source = match (name, format) {
            ("HexSet" | "WallSet", Format::JsonCore) => Format::Json,
            _ => format,
        };
        let key = format!("{name}\t{source:?}\t");
        let stored = FIXTURE.lines().find_map(|line| line.strip_prefix(&key)).expect(&key);
        let written = format.write(value);
        assert_eq!(&format.read::<T>(&written).expect(&key), value, "{key}");
        if stored.contains("Side(") || stored.contains("b\"") {
            assert!(format.read::<T>(stored).is_err(), "{key}");
        } else {
            assert_eq!(written, stored, "{key}");
        }
    }
}

#[test]
fn every_format_reads_what_the_release_wrote() {
    check("Hex", &hex!(2, -1));
    check("HexVector", &vector!(-32768, 300));
    check("HexDirection", &dir!(SW));
    check("Pose", &Pose::new(hex!(2, -1), dir!(NE)));
    check("Edge", &Edge::new(hex!(0, 0), dir!(NE)));
    check("Corner", &Corner::new(hex!(0, 0), dir!(E)));
    check("Point", &Point::new(1000, -5));
    check("Layout", &Layout::new(300).with_flat_top().with_origin(Point::new(1, 2)));
    check("MotionCosts", &MotionCosts { step: 2, turn: 3 });
    check("Action", &[Action::Step, Action::TurnLeft, Action::TurnRight]);
    check("Tile", &tile!(Small, 1, -1));
    check("HexSet", &HexSet::<Three>::from_bytes(&[1, 0, b'#', 200, 16]).unwrap());
    check("HexMap", &HexMap::<Small, usize>::from_fn(Tile::index));
    let sides = [dir!(E), dir!(NE), dir!(NW)].map(|direction| Edge::new(hex!(0, 0), direction));
    check("WallSet", &WallSet::<Small>::from_iter(sides));
}

#[test]
fn edges_and_corners_keep_their_stored_order() {
    // Every tile writes its number and the direction, the first tile last.
    let (mut edges, mut corners) =
        (EdgeMap::<Small, u8>::default(), CornerMap::<Small, u8>::default());
    for index in (0..Small::LEN).rev() {
        for direction in hex_core::HexDirection::ALL {
            let key = (Tile::from_index(index).unwrap(), direction);
            edges[key] = (10 * index + direction.index()) as u8;
            corners[key] = edges[key];
        }
    }
    check("EdgeMap", &edges);
    check("CornerMap", &corners);
}

#[test]
fn edges_and_corners_of_another_board_are_refused() {
    board!(Dot = hexagon(0));
    let (edges, corners) = (EdgeMap::<Small, u8>::filled(1), CornerMap::<Small, u8>::filled(1));
    for format in Format::ALL {
        assert!(format.read::<CornerMap<Small, u8>>(&format.write(&edges)).is_err(), "{format:?}");
        assert!(format.read::<EdgeMap<Small, u8>>(&format.write(&corners)).is_err(), "{format:?}");
    }
    let short = Format::Json.read::<EdgeMap<Dot, u8>>("[]").unwrap_err().to_string();
    assert!(
        short.contains("0, expected 6 values, one for each edge of the board hexagon(0)"),
        "{short}"
    );
    let long = Format::Json.read::<CornerMap<Dot, u8>>("[1,2,3,4,5,6,7]").unwrap_err().to_string();
    assert!(long.contains("too many values: expected 6 values, one for each corner"), "{long}");
}

#[test]
fn a_string_is_no_set() {
    for format in [Format::Json, Format::JsonCore, Format::Ron] {
        assert!(format.read::<HexSet<Square>>("\"########\"").is_err(), "{format:?}");
        assert_eq!(format.read::<HexSet<Square>>("[35,35,35,35,35,35,35,35]").unwrap().len(), 24);
    }
    assert!(Format::Toml.read::<HexSet<Square>>("value = \"########\"").is_err());
    assert!(serde_json::from_value::<HexSet<Square>>("########".into()).is_err());
}

#[test]
fn a_set_of_over_4096_bytes_reads_back() {
    let set = HexSet::<Huge>::from_fn(|tile| tile.index() % 7 < 3);
    for format in Format::ALL {
        assert!(format.read::<HexSet<Huge>>(&format.write(&set)).unwrap() == set, "{format:?}");
    }
    // A byte string of 4,579 bytes, as the release wrote it.
    assert!(Format::Cbor.write(&set).starts_with("5911e387c3"));
}

#[test]
fn values_survive_the_buffering_of_a_tagged_enum() {
    #[derive(Serialize, Deserialize, PartialEq, Debug)]
    #[serde(tag = "kind")]
    enum Message {
        Seen { tiles: HexSet<Three>, wall: Edge },
    }
    let seen = Message::Seen { tiles: HexSet::ALL, wall: Edge::new(hex!(2, 1), dir!(W)) };
    for format in [Format::Json, Format::Toml] {
        assert_eq!(format.read::<Message>(&format.write(&seen)).unwrap(), seen, "{format:?}");
    }
}

#[test]
fn ron_still_checks_an_edge() {
    let refusal = |text| Format::Ron.read::<Edge>(text).unwrap_err().to_string();
    assert!(refusal("Edge(hex: (q: 32767, r: 0), direction: E)").contains("leave the grid"));
    assert!(refusal("Edge(hex: (q: 0, r: 0), direction: E, side: 1)").contains("`side`"));
    assert!(refusal("Edge(hex: (q: 0, r: 0))").contains("`direction`"));
}

#[test]
fn positions_are_keys_as_the_manual_says() {
    let loot = BTreeMap::from([(hex!(2, -1), 5), (hex!(-3, 0), 7)]);
    assert!(serde_json::to_string(&loot).is_err() && toml::to_string(&loot).is_err());
    let pairs: Vec<(Hex, u8)> = loot.clone().into_iter().collect();
    let by_text: BTreeMap<_, _> = loot.iter().map(|(hex, &n)| (hex.to_string(), n)).collect();
    for format in [Format::Json, Format::Toml] {
        assert_eq!(format.read::<Vec<(Hex, u8)>>(&format.write(&pairs)).unwrap(), pairs);
        let read: BTreeMap<String, u8> = format.read(&format.write(&by_text)).unwrap();
        let parsed = read.into_iter().map(|(key, n)| (key.parse().unwrap(), n));
        assert_eq!(parsed.collect::<BTreeMap<Hex, _>>(), loot);
    }
}
