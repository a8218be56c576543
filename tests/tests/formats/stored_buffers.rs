//! Old files whose sets serde reads through its buffer, with and without the changelog's migrations.

use std::fmt::Debug;

use hex_core::{HexSet, WallSet};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::codecs::Format::{
    self, Cbor, Json, Json5, MessagePack, MessagePackNamed, MiniCbor, Ron,
};
use crate::migrations::{OldDigits, OldSet, OldWalls, old_or_new};
use crate::samples::buffered::{Message, Optional, Seen, Versioned, message, optional, versioned};
use crate::samples::v1::{Rectangle, open};
use crate::unopened::Unopened;

/// As a field with the changelog's attribute.
#[derive(Serialize, Deserialize, PartialEq, Debug)]
#[serde(transparent, bound(deserialize = "T: DeserializeOwned"))]
pub struct Marked<T>(#[serde(deserialize_with = "old_or_new")] T);

pub type MarkedSet = Marked<HexSet<Rectangle>>;
pub type MarkedWalls = Marked<WallSet<Rectangle>>;

const BINARY: [Format; 4] = [Cbor, MiniCbor, MessagePack, MessagePackNamed];

/// Each file of `stem` holds `value`. One with byte strings reads as `unmigrated`, where `None` is
/// an error, and is whole through `Attributed`, `StandIn` or `Digits`.
fn open_each<T, Attributed, StandIn, Digits>(
    files: &mut Unopened,
    stem: &str,
    value: &T,
    unmigrated: Option<&T>,
) where
    T: Serialize + DeserializeOwned + PartialEq + Debug,
    Attributed: Serialize + DeserializeOwned,
    StandIn: Serialize + DeserializeOwned,
    Digits: Serialize + DeserializeOwned,
{
    for format in [Json, Json5, Ron].into_iter().chain(BINARY) {
        let (old, today) = (files.form(stem, format), format.write(value).unwrap());
        let case = format!("version {}, {stem}, {format:?}", files.version);
        assert_eq!(&format.read::<T>(&today).unwrap(), value, "{case}");
        let migrated = match (format, files.version) {
            (Json, _) | (Json5 | Ron, 3) | (_, 4) => {
                assert_eq!(old, today, "{case}");
                continue;
            }
            (Json5, _) => format.save_again::<Digits>(&old),
            (Ron, _) => format.save_again::<StandIn>(&old),
            _ => {
                assert_eq!(format.save_again::<Attributed>(&today), today, "{case}");
                format.save_again::<Attributed>(&old)
            }
        };
        assert_eq!(migrated, today, "{case}");
        // A struct that was stored as a list fits no struct with fewer fields.
        let unmigrated = unmigrated.filter(|_| (format, stem) != (MessagePack, "untagged"));
        assert_eq!(format.read::<T>(&old).ok().as_ref(), unmigrated, "{case}");
    }
}

pub fn open_all(files: &mut Unopened) {
    type A = Seen<MarkedSet, MarkedWalls>;
    type S = Seen<OldSet, OldWalls>;
    type D = Seen<OldDigits, OldWalls<OldDigits>>;
    let (older, none) = (Versioned::Old {}, Optional { level: 3, seen: None });
    open_each::<_, Versioned<A>, Versioned<S>, Versioned<D>>(
        files,
        "untagged",
        &versioned(),
        Some(&older),
    );
    open_each::<_, Optional<A>, Optional<S>, Optional<D>>(
        files,
        "optional",
        &optional(),
        Some(&none),
    );
    open_each::<_, Message<A>, Message<S>, Message<D>>(files, "tagged", &message(), None);
}

#[test]
fn the_attribute_reads_sets_inside_other_types() {
    type Sets = Vec<Option<HexSet<Rectangle>>>;
    let bytes = open::<Rectangle>().to_bytes();
    for format in BINARY {
        let old = format.write(&vec![None, Some(serde_bytes::Bytes::new(&bytes))]).unwrap();
        let Marked::<Sets>(sets) = format.read(&old).unwrap();
        assert_eq!(sets, [None, Some(open())], "{format:?}");
    }
}

/// What the function `as_cbor` of 0.2.0 did, which is why the changelog replaces it.
#[test]
fn a_cbor_value_gives_no_set_for_a_byte_string() {
    let old = ciborium::Value::Bytes(open::<Rectangle>().to_bytes().into());
    assert!(old.deserialized::<HexSet<Rectangle>>().is_err());
}
