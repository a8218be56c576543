//! What users have stored. The fixture's lines never change: a new form gets a new file.

use std::fmt::{Debug, Write};

use hex_core::{Action, Corner, Edge, Hex, HexDirection, HexMap, HexSet, Layout, MotionCosts};
use hex_core::{PixelLayout, Point, Pose, Tile, WallSet, dir, hex, tile, vector};
use serde::{Serialize, de::DeserializeOwned};

use hex_tests::support::{Small, Three};

/// A name, the JSON, and the postcard bytes in hexadecimal.
const FIXTURE: &str = concat!(
    include_str!("../../stored/v1/stored_forms.tsv"),
    include_str!("../../stored/v2/stored_forms.tsv")
);

fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: &T) {
    let json = serde_json::to_string(value).unwrap();
    let bytes = postcard::to_allocvec(value).unwrap();
    let mut line = format!("{name}\t{json}\t");
    for byte in &bytes {
        write!(line, "{byte:02x}").unwrap();
    }
    assert!(FIXTURE.lines().any(|stored| stored == line), "{line}");
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
}

#[test]
fn forms_match_the_fixture() {
    check("Hex", &hex!(2, -1));
    check("HexVector", &vector!(-32768, 300));
    check("HexDirection", &dir!(SW));
    check("Pose", &Pose::new(hex!(2, -1), dir!(NE)));
    check("Edge", &Edge::new(hex!(0, 0), dir!(NE)));
    check("Corner", &Corner::new(hex!(0, 0), dir!(E)));
    check("Point", &Point::new(1000, -5));
    check("Layout", &Layout::new(300).with_flat_top().with_origin(Point::new(1, 2)));
    check("PixelLayout", &PixelLayout::pointy(14, 12, 6).with_origin(Point::new(7, -6)));
    check("PixelLayout", &PixelLayout::flat(301, 13, 150));
    check("MotionCosts", &MotionCosts { step: 2, turn: 3 });
    check("Action", &[Action::Step, Action::TurnLeft, Action::TurnRight]);
    check("Tile", &tile!(Small, 1, -1));
    check("HexSet", &HexSet::<Three>::from_iter([hex!(0, -3), hex!(0, 0), hex!(0, 3)]));
    check("HexMap", &HexMap::<Small, usize>::from_fn(Tile::index));
    let sides = [dir!(E), dir!(NE), dir!(NW)].map(|direction| Edge::new(hex!(0, 0), direction));
    check("WallSet", &WallSet::<Small>::from_iter(sides));
}

#[test]
fn reading_validates() {
    fn refused<T: DeserializeOwned + Debug>(json: &str, reason: &str) {
        let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
    refused::<Hex>(r#"{"q":40000,"r":0}"#, "40000");
    refused::<Hex>(r#"{"q":1,"r":1,"s":1}"#, "unknown field `s`");
    refused::<HexDirection>(r#""N""#, "unknown variant `N`");
    refused::<Tile<Small>>(r#"{"q":1,"r":1}"#, "(1, 1) is not on the board hexagon(1)");
    refused::<Edge>(r#"{"hex":{"q":32767,"r":0},"direction":"E"}"#, "leave the grid");
    refused::<Corner>(r#"{"hex":{"q":32767,"r":0},"direction":"SE"}"#, "leave the grid");
    refused::<Layout>(
        r#"{"pitch":0,"origin":{"x":0,"y":0},"flat_top":true,"y_up":true}"#,
        "pitch is 0",
    );
    refused::<PixelLayout>(
        r#"{"width":8,"height":12,"side":9,"origin":{"x":0,"y":0},"flat_top":true}"#,
        "at most the tile's width, 8",
    );
    refused::<HexSet<Small>>("[128]", "past the board's last tile");
    refused::<HexSet<Small>>("[1,2]", "too many values: expected the 1 bytes");
    refused::<HexSet<Three>>("[1,2]", "invalid length 2");
    refused::<HexMap<Small, u8>>("[]", "invalid length 0, expected 7 values");
    refused::<HexMap<Small, u8>>("[1,2,3,4,5,6]", "invalid length 6");
    refused::<HexMap<Small, u8>>("[1,2,3,4,5,6,7,8]", "too many values");
    hex_core::board!(Wedge = triangle(2));
    refused::<WallSet<Wedge>>(
        r#"{"e":[2],"sw":[0],"se":[0]}"#,
        "the wall E of (1, 0) is on the rim",
    );
    assert!(postcard::from_bytes::<HexSet<Small>>(&[2, 0, 0]).is_err());
    assert!(postcard::from_bytes::<HexDirection>(&[6]).is_err());
}
