//! Every type in every format: directly, behind erased-serde, and through serde's own buffer.

use std::fmt::Debug;

use hex_core::{HexMap, HexSet};
use rmp_serde::config::BytesMode;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::codecs::Erased;
use crate::codecs::Format::{self, Bincode, Cbor, Json, Json5, JsonCore, JsonWasm, Postcard, Yaml};
use crate::codecs::Format::{MessagePackNamed, MiniCbor, Ron, RonNamed, RonUnwrapped};
use crate::samples::v1::{Huge, Rectangle, on_board, open, save, values};
use crate::samples::v2::additions;

trait Stored: Serialize + DeserializeOwned + PartialEq + Debug {}

impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Stored for T {}

/// Those of `formats` in which `value` reads back. In no format may it come back as another value.
fn round_trips<T: Stored>(formats: &[Format], value: &T) -> Vec<Format> {
    let reads_back = |format: &Format| {
        let read = format.write(value).and_then(|bytes| format.read::<T>(&bytes));
        read.inspect(|read| assert_eq!(read, value, "{format:?}")).is_ok()
    };
    formats.iter().copied().filter(reads_back).collect()
}

fn check<T: Stored>(value: T) {
    assert_eq!(round_trips(&Format::ALL, &value), Format::ALL, "{value:?}");
    let erased = Erased(value);
    assert_eq!(round_trips(&Format::ALL, &erased), Format::ALL, "{erased:?}");
    for format in Format::ALL {
        assert_eq!(format.write(&erased).unwrap(), format.write(&erased.0).unwrap(), "{format:?}");
    }
}

#[test]
fn every_type_reads_back_in_every_format() {
    let (hexes, vector, directions, pose, edges, corners, point, layouts, motion, actions) =
        values();
    let (set, map, walls, tile) = on_board::<Rectangle>();
    check(hexes[1]);
    check(vector);
    check(directions[4]);
    check(pose);
    check(edges[1]);
    check(corners[2]);
    check(point);
    check(layouts[1]);
    check(motion);
    check(actions[1]);
    check(set);
    check(map);
    check(walls);
    check(tile);
    check(additions().pixels[0]);
    check(additions().edges);
    check(additions().corners);
}

#[test]
fn a_set_of_over_4096_bytes_reads_back() {
    check(open::<Huge>());
}

#[test]
fn a_set_is_a_list_of_numbers_in_every_format() {
    let set = open::<Rectangle>();
    let list = set.to_bytes().to_vec();
    for format in Format::ALL {
        assert_eq!(format.write(&set).unwrap(), format.write(&list).unwrap(), "{format:?}");
    }
}

#[test]
fn json_reads_in_every_parser_that_takes_it() {
    let json = Json.write(&save()).unwrap();
    for format in [JsonCore, JsonWasm, Json5, Yaml] {
        assert_eq!(save(), format.read(&json).unwrap(), "{format:?}");
    }
}

#[derive(Serialize, Deserialize, PartialEq, Debug)]
struct Score {
    score: u8,
}

#[derive(Serialize, Deserialize, PartialEq, Debug)]
struct Flattened<T> {
    #[serde(flatten)]
    value: T,
    #[serde(flatten)]
    beside: Score,
}

fn flattened<T>(value: T) -> Flattened<T> {
    Flattened { value, beside: Score { score: 7 } }
}

#[derive(Serialize, Deserialize, PartialEq, Debug)]
#[serde(untagged)]
enum Untagged<T> {
    Score(Score),
    Value(T),
}

#[derive(Serialize, Deserialize, PartialEq, Debug)]
#[serde(tag = "kind")]
enum Tagged<T> {
    Value(T),
}

/// The formats that read a value back from each wrapper, directly and then behind erased-serde.
fn buffered<T: Stored>(formats: &[Format], value: impl Fn() -> T) -> [Vec<Format>; 6] {
    [
        round_trips(formats, &flattened(value())),
        round_trips(formats, &Untagged::Value(value())),
        round_trips(formats, &Tagged::Value(value())),
        round_trips(formats, &Erased(flattened(value()))),
        round_trips(formats, &Erased(Untagged::Value(value()))),
        round_trips(formats, &Erased(Tagged::Value(value()))),
    ]
}

/// A type that serde derives, with the shapes that ours have: what it cannot do is a format's limit.
#[derive(Serialize, Deserialize, PartialEq, Debug)]
struct Derived {
    nested: Score,
    variant: Variant,
    list: Vec<u8>,
}

#[derive(Serialize, Deserialize, PartialEq, Debug)]
enum Variant {
    Only,
}

fn derived() -> Derived {
    Derived { nested: Score { score: 1 }, variant: Variant::Only, list: vec![1, 2] }
}

#[derive(Serialize, Deserialize, PartialEq, Debug)]
struct Pair<A, B> {
    first: A,
    second: B,
}

#[test]
fn every_type_is_buffered_wherever_a_derived_one_is() {
    let expected = buffered(&Format::ALL, derived);
    let without = |left_out: &[Format]| -> Vec<Format> {
        let has_no_buffer = [JsonCore, Postcard, Bincode];
        let is_kept =
            |format: &Format| !left_out.contains(format) && !has_no_buffer.contains(format);
        Format::ALL.into_iter().filter(is_kept).collect()
    };
    // RON cannot buffer a nested struct that has its name, nor a variant behind erased-serde.
    assert_eq!(expected[..3], vec![without(&[RonNamed]); 3]);
    assert_eq!(expected[3..], vec![without(&[Ron, RonNamed, RonUnwrapped]); 3]);
    assert_eq!(buffered(&Format::ALL, || Pair { first: save(), second: additions() }), expected);
}

#[derive(Serialize, Deserialize, PartialEq, Debug)]
#[serde(untagged)]
enum Progress {
    New { level: u8, seen: HexSet<Rectangle>, visits: HexMap<Rectangle, u8> },
    Old { level: u8 },
}

fn progress() -> Progress {
    Progress::New { level: 3, seen: open(), visits: HexMap::filled(200) }
}

#[test]
fn a_variant_with_a_set_is_not_taken_for_one_without() {
    let formats = [Cbor, MiniCbor, MessagePackNamed];
    assert_eq!(round_trips(&formats, &progress()), formats);
}

#[test]
fn messagepack_that_is_set_to_prefer_bytes_loses_nothing() {
    for mode in [BytesMode::ForceIterables, BytesMode::ForceAll] {
        let mut writer = rmp_serde::Serializer::new(Vec::new()).with_struct_map().with_bytes(mode);
        progress().serialize(&mut writer).unwrap();
        assert_eq!(MessagePackNamed.read::<Progress>(writer.get_ref()).unwrap(), progress());
    }
}

#[test]
fn a_struct_flattens_beside_another() {
    fn check<T: Stored + Copy>(value: T) {
        let direct = round_trips(&Format::ALL, &flattened(value));
        let erased = round_trips(&Format::ALL, &Erased(flattened(value)));
        let [mut expected, _, _, mut expected_erased, ..] = buffered(&Format::ALL, derived);
        expected.retain(|format| !direct.contains(format));
        expected_erased.retain(|format| !erased.contains(format));
        assert_eq!((expected, expected_erased), (vec![], vec![]), "{value:?}");
    }
    let (hexes, vector, _, pose, edges, corners, point, layouts, motion, _) = values();
    check(hexes[0]);
    check(vector);
    check(pose);
    check(edges[1]);
    check(corners[2]);
    check(point);
    check(layouts[1]);
    check(motion);
    check(on_board::<Rectangle>().3);
    check(additions().pixels[0]);
}
