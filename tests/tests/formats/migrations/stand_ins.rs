use hex_core::{Hex, HexDirection};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct OldSet(#[serde(deserialize_with = "serde_bytes::deserialize")] Vec<u8>);

#[derive(Serialize, Deserialize)]
#[serde(rename = "WallSet")]
pub struct OldWalls<S = OldSet> {
    e: S,
    sw: S,
    se: S,
}

#[derive(Serialize, Deserialize)]
#[serde(rename(deserialize = "Side", serialize = "Edge"))]
pub struct OldEdge {
    hex: Hex,
    direction: HexDirection,
}

#[derive(Serialize, Deserialize)]
#[serde(rename(deserialize = "Side", serialize = "Corner"))]
pub struct OldCorner {
    hex: Hex,
    direction: HexDirection,
}
