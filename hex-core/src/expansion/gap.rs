//! What cannot be told of a Tiled map's properties, because a tileset or the project is lost.

use super::lists::Lists;
use super::property::{Property, find};
use crate::support::message::Message;

/// Each gap is some tiles whose properties rest on a file that is missing or damaged.
#[derive(Clone, Copy, Debug)]
pub struct Gaps {
    /// Each gap's property, or the start of several, in order.
    pub names: Lists<u8>,
    /// For each gap, pairs of a global id that is painted and the index of its problem, in order.
    pub tiles: Lists<u32>,
    /// For each gap, the index of one problem, which may be that of a tile which is not painted.
    pub first_problems: &'static [u32],
    pub problems: Lists<u8>,
    /// For each layer, the ids of gaps that it paints.
    pub layers: Lists<u32>,
}

/// A layer's name and index.
type Layer<'a> = (&'a str, usize);

impl Gaps {
    /// These gaps are in the values whose names start with theirs, which are empty or end in a dot.
    /// `found` is what is known of `name`.
    ///
    /// # Panics
    /// If a gap may hide a cell's value, or the only tiles that have such a property.
    #[track_caller]
    pub const fn check_values(&self, layer: Layer<'_>, name: &str, found: Option<Property>) {
        let mut len: usize = 0;
        while let Some((start, _)) = name.as_bytes().split_at_checked(len) {
            if let ([] | [.., b'.'], Some(gap)) = (start, self.names.find(start)) {
                let known: &[u32] = if let Some(property) = found { property.tiles } else { &[] };
                self.check_tiles(gap, layer, known);
                if found.is_none() {
                    self.refuse(layer.0, self.first_problems[gap] as usize);
                }
            }
            len += 1;
        }
    }

    /// These gaps are in the names of enums that are stored as numbers.
    ///
    /// # Panics
    /// If `text` may be the name of a cell's value.
    #[track_caller]
    pub const fn check_enums(&self, layer: Layer<'_>, name: &str, text: &str) {
        if i64::from_str_radix(text, 10).is_ok() {
            return;
        }
        if let Some(gap) = self.names.find(name.as_bytes()) {
            self.check_tiles(gap, layer, &[]);
        }
    }

    #[track_caller]
    const fn check_tiles(&self, gap: usize, (name, layer): Layer<'_>, known: &[u32]) {
        let (tiles, mut ids) = (self.tiles.get(gap), self.layers.get(layer));
        while let [id, rest @ ..] = ids {
            if let Some(problem) = find(tiles, *id, None) {
                if find(known, *id, None).is_none() {
                    self.refuse(name, problem);
                }
            }
            ids = rest;
        }
    }

    #[track_caller]
    const fn refuse(&self, layer: &str, problem: usize) -> ! {
        let mut message: Message<1200> = Message::new();
        message.text("the properties of the layer \"").text(layer).text("\" need ");
        message.text(self.problems.text(problem)).panic()
    }
}
