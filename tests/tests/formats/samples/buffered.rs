//! Sets in the places that serde reads through its buffer, as every release wrote them.

use hex_core::{HexSet, WallSet};
use serde::{Deserialize, Serialize};

use super::v1::{Rectangle, open, walls};

/// A migration replaces the parameters.
#[derive(Serialize, Deserialize, PartialEq, Debug)]
pub struct Seen<S = HexSet<Rectangle>, W = WallSet<Rectangle>> {
    tiles: S,
    walls: W,
}

fn seen() -> Seen {
    Seen { tiles: open(), walls: walls() }
}

#[derive(Serialize, Deserialize, PartialEq, Debug)]
#[serde(untagged)]
pub enum Versioned<T = Seen> {
    New(T),
    Old {},
}

pub fn versioned() -> Versioned {
    Versioned::New(seen())
}

#[derive(Serialize, Deserialize, PartialEq, Debug)]
pub struct Optional<T = Seen> {
    pub level: u8,
    #[serde(flatten)]
    pub seen: Option<T>,
}

pub fn optional() -> Optional {
    Optional { level: 3, seen: Some(seen()) }
}

#[derive(Serialize, Deserialize, PartialEq, Debug)]
#[serde(tag = "kind")]
pub enum Message<T = Seen> {
    Seen(T),
}

pub fn message() -> Message {
    Message::Seen(seen())
}
