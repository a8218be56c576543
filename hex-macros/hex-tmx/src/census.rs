//! Counts the parts of a file as it is scanned, so that a huge one is refused before it is built.
//!
//! A macro runs unoptimized, where building the tree of the largest file takes many seconds.

use std::cell::Cell;

use crate::Error;

const MAX_OF_A_PART: usize = 1 << 16;
/// As for the values of a JSON file.
const MAX_ELEMENTS: usize = 1 << 20;

/// What takes many times its own text in memory.
#[derive(Clone, Copy)]
pub enum Part {
    Property,
    Object,
    Tile,
}

#[derive(Default)]
pub struct Census([Cell<usize>; 3]);

impl Part {
    /// What the value of this key in a JSON file consists of.
    pub fn under_key(key: &str) -> Option<Self> {
        match key {
            "properties" | "members" | "value" => Some(Self::Property),
            "objects" => Some(Self::Object),
            "tiles" | "tileproperties" => Some(Self::Tile),
            _ => None,
        }
    }
}

impl Census {
    pub fn count(&self, part: Part) -> Result<(), Error> {
        let count: &Cell<usize> = &self.0[part as usize];
        count.set(count.get() + 1);
        if count.get() > MAX_OF_A_PART {
            let parts = ["properties", "objects", "tiles"][part as usize];
            return Err(Error(format!("it has over the limit of 65,536 {parts}")));
        }
        Ok(())
    }
}

pub fn check_xml(text: &str) -> Result<(), Error> {
    let (census, mut elements) = (Census::default(), 0);
    for tag in text.split('<').skip(1) {
        match tag.as_bytes() {
            [b'/' | b'!' | b'?', ..] => continue,
            [b'p', b'r', b'o', b'p', b'e', b'r', b't', b'y', ..] | [b'i', b't', b'e', b'm', ..] => {
                census.count(Part::Property)?;
            }
            [b'o', b'b', b'j', b'e', b'c', b't', ..=b'>', ..] => census.count(Part::Object)?,
            // A layer's cell is a `<tile>` too, but has a `gid` at most.
            [b't', b'i', b'l', b'e', ..=b' ', b'g' | b'/', ..] => {}
            [b't', b'i', b'l', b'e', ..=b' ', ..] => census.count(Part::Tile)?,
            _ => {}
        }
        elements += 1;
        if elements > MAX_ELEMENTS {
            return Err(Error("it has over the limit of 1,048,576 elements".into()));
        }
    }
    Ok(())
}
