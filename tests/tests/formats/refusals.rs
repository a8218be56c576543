//! What a format must not read or write.

use std::collections::BTreeMap;
use std::fmt::Debug;

use hex_core::{Corner, CornerMap, Edge, EdgeMap, Hex, HexSet, board, hex};
use serde::de::DeserializeOwned;

use hex_tests::support::Small;

use crate::codecs::{Erased, Format};

fn refusal<T: DeserializeOwned + Debug>(format: Format, text: &str) -> String {
    format.read::<T>(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn edges_and_corners_of_another_board_are_refused() {
    board!(Dot = hexagon(0));
    for format in Format::ALL {
        let edges = format.write(&EdgeMap::<Small, u8>::filled(1)).unwrap();
        let corners = format.write(&CornerMap::<Small, u8>::filled(1)).unwrap();
        assert!(format.read::<CornerMap<Small, u8>>(&edges).is_err(), "{format:?}");
        assert!(format.read::<EdgeMap<Small, u8>>(&corners).is_err(), "{format:?}");
    }
    let short = refusal::<EdgeMap<Dot, u8>>(Format::Json, "[]");
    assert!(
        short.contains("0, expected 6 values, one for each edge of the board hexagon(0)"),
        "{short}"
    );
    let long = refusal::<CornerMap<Dot, u8>>(Format::Json, "[1,2,3,4,5,6,7]");
    assert!(long.contains("too many values: expected 6 values, one for each corner"), "{long}");
}

#[test]
fn a_string_is_no_set() {
    board!(Square = rectangle(4, 4));
    // These store a string exactly as they store a list of bytes.
    let untyped = [Format::Postcard, Format::Bincode];
    for format in Format::ALL.into_iter().filter(|format| !untyped.contains(format)) {
        for text in ["no", "6e6f"] {
            let string = format.write(&text).unwrap();
            assert!(format.read::<HexSet<Square>>(&string).is_err(), "{format:?}");
            assert!(format.read::<Erased<HexSet<Square>>>(&string).is_err(), "{format:?}");
        }
        let list = format.write(&b"no".to_vec()).unwrap();
        assert_eq!(format.read::<HexSet<Square>>(&list).unwrap().len(), 11, "{format:?}");
    }
    assert!(serde_json::from_value::<HexSet<Square>>("no".into()).is_err());
}

#[test]
fn ron_checks_an_edge() {
    let of_edge = |text| refusal::<Edge>(Format::Ron, text);
    assert!(of_edge("Edge(hex: (q: 32767, r: 0), direction: E)").contains("leave the grid"));
    assert!(of_edge("Edge(hex: (q: 0, r: 0), direction: E, side: 1)").contains("`side`"));
    assert!(of_edge("Edge(hex: (q: 0, r: 0))").contains("`direction`"));
    let of_corner = refusal::<Corner>(Format::Ron, "Edge(hex: (q: 0, r: 0), direction: E)");
    assert!(of_corner.contains("`Corner`"), "{of_corner}");
}

#[test]
fn positions_are_keys_only_as_the_manual_says() {
    let loot = BTreeMap::from([(hex!(2, -1), 5), (hex!(-3, 0), 7)]);
    let pairs: Vec<(Hex, u8)> = loot.clone().into_iter().collect();
    let by_text: BTreeMap<_, _> = loot.iter().map(|(hex, &n)| (hex.to_string(), n)).collect();
    for format in [Format::Json, Format::Toml] {
        assert!(format.write(&loot).is_err());
        assert_eq!(format.read::<Vec<(Hex, u8)>>(&format.write(&pairs).unwrap()).unwrap(), pairs);
        let read: BTreeMap<String, u8> = format.read(&format.write(&by_text).unwrap()).unwrap();
        let parsed = read.into_iter().map(|(key, n)| (key.parse().unwrap(), n));
        assert_eq!(parsed.collect::<BTreeMap<Hex, _>>(), loot);
    }
}
