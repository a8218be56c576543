//! The serde forms that are validated, as JSON and as postcard.
#![no_main]

use std::fmt::Debug;

use hex_core::{Corner, Edge, HexMap, HexSet, Layout, Pose, Tile, WallSet, board};
use serde::{Serialize, de::DeserializeOwned};

board!(Small = hexagon(1));

fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8]) {
    for value in [postcard::from_bytes::<T>(bytes).ok(), serde_json::from_slice(bytes).ok()]
        .into_iter()
        .flatten()
    {
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&value).unwrap()).ok(), Some(value));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check::<Pose>(bytes);
    check::<Edge>(bytes);
    check::<Corner>(bytes);
    check::<Layout>(bytes);
    check::<Tile<Small>>(bytes);
    check::<HexSet<Small>>(bytes);
    check::<HexMap<Small, u8>>(bytes);
    check::<WallSet<Small>>(bytes);
});
